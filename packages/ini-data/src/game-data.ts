import { checkOneOf, checkString, type KnownKeys } from '@rtskit/common/checks'
import { checkOptions } from './check-options'
import { catalog } from './config/catalog'
import { errorTextFor } from './config/error-text'
import { panelTheme } from './config/panel-theme'
import { economyRules, productionRules } from './config/rules'
import { textStyles } from './config/text-styles'
import type {
  GameCatalog,
  GameEconomyRules,
  GamePanelTheme,
  GameProductionRules,
  GameTextStyles,
  Race,
} from './config/types'
import type { Diagnostic, Place } from './errors'
import { chooseDataSet } from './layers/data-set'
import {
  type Fields,
  type Layer,
  LayeredFields,
  layerOf,
  type Resolver,
  type Shared,
} from './layers/fields'
import { type GameObjects, loadObjects } from './layers/load-objects'
import { sectionLayers } from './layers/sections'
import { type DataFile, SourceFiles } from './layers/source-files'
import type { Source } from './layers/sources'
import { type FdfFile, parseFdf } from './parsers/fdf'
import { type IniFile, parseWarcraftIni } from './parsers/ini'
import type { DataSet } from './parsers/map-info'
import { parseWts } from './parsers/wts'

/** The options of a `GameData`. */
export interface GameDataOptions {
  /** For files with no byte order mark, such as `'windows-1251'` or `'gbk'`. Default: `'utf-8'`. */
  readonly encoding?: string | undefined
}

const optionKeys: KnownKeys<GameDataOptions> = { encoding: 'string' }

const miscPaths = [
  'UI/MiscData.txt',
  'Units/MiscData.txt',
  'Units/MiscGame.txt',
  'UI/MiscUI.txt',
  'war3mapMisc.txt',
]

const panelFrames = { timer: 'TimerDialog', leaderboard: 'LeaderBoard' } as const

const framePath = (name: string): string => `UI/FrameDef/${name}.fdf`

/**
 * A game's files, with any maps and mods on top, as plain configuration. Each method returns new
 * data, and throws a `DataError` if a value that it needs cannot be understood.
 *
 * @example
 * ```ts
 * import { GameData } from '@rtskit/ini-data'
 *
 * const game = {
 *   'Units/MiscGame.txt': '[Misc]\nFoodCeiling=100',
 *   'Units/UnitBalance.slk': 'ID;P\nC;X1;Y1;K"id"\nC;X2;K"goldcost"\nC;X1;Y2;K"pike"\nC;X2;K90\nE',
 * }
 * const mod = { 'war3mapMisc.txt': '[Misc]\nFoodCeiling=200' }
 * const data = new GameData([game, mod])
 * ```
 */
export class GameData {
  /**
   * The set of balance data in use. It is `'custom'` if the map's `war3map.w3i` asks for that set,
   * unless the game's files lack `Custom_V1`, which gives a diagnostic.
   */
  readonly dataSet: DataSet
  readonly #files: SourceFiles
  readonly #resolve: Resolver
  readonly #shared: Shared
  readonly #misc: DataFile<IniFile>[]
  readonly #skin: LayeredFields
  readonly #strings: LayeredFields
  readonly #objects: GameObjects

  /**
   * Reads and parses the files. A file in a later source replaces the same path in an earlier one.
   *
   * @throws A `DataError` if a file cannot be read, no game data is found, or the data
   * is too large.
   */
  constructor(sources: readonly Source[], options: GameDataOptions = {}) {
    checkOptions(options, optionKeys)
    const files = new SourceFiles(sources, options.encoding)
    this.dataSet = chooseDataSet(files)
    const [wts] = files.load(['war3map.wts'], parseWts)
    this.#files = files
    this.#resolve = (text, place) => {
      // The length is tested first, because that is faster than the pattern.
      const id = text.length > 8 && /^\s*TRIGSTR_(-?\d+)\s*$/i.exec(text)?.[1]
      if (!id) return text
      const found = wts?.parsed.get(Number(id))
      if (found === undefined) {
        files.note(place ?? { file: wts?.name ?? 'war3map.wts', line: 0 }, `${text} is not defined`)
      } else if (place) files.budget.spend(found.length, place)
      return found ?? text
    }
    this.#shared = { resolve: this.#resolve, budget: files.budget }
    this.#misc = files.load(miscPaths, parseWarcraftIni)
    for (const { parsed } of this.#misc) {
      for (const key of parsed.keys('')) {
        files.note(parsed.entry('', key) as Place, `${key} is above any [section]; ignored`)
      }
    }
    const mapSkin = files.load(['war3mapSkin.txt'], parseWarcraftIni)
    this.#skin = this.#merge('UI/war3skins.txt', [
      ...sectionLayers(files.load(['UI/war3skins.txt'], parseWarcraftIni), 'Default'),
      ...sectionLayers(mapSkin, 'CustomSkin'),
    ])
    this.#strings = this.#merge('UI/FrameDef/GlobalStrings.fdf', [
      ...this.#frames('GlobalStrings', 'InfoPanelStrings').map((file) =>
        layerOf(file, ({ strings }, key) => strings.get(key)),
      ),
      ...sectionLayers(files.load(['Units/CommandStrings.txt'], parseWarcraftIni), 'Errors'),
      ...sectionLayers(mapSkin, 'FrameDef'),
      ...sectionLayers(mapSkin, 'Errors'),
    ])
    this.#objects = loadObjects(files, this.#shared)
    files.checkSourcesUsed(Object.values(panelFrames).map((name) => framePath(`UI/${name}`)))
    files.budget.finishLoading()
  }

  /** A frozen list of what was skipped or repaired so far. Read it again after `catalog()`. */
  get diagnostics(): readonly Diagnostic[] {
    return this.#files.diagnostics
  }

  /**
   * The `rules` of an `Economy`. A rule that no file sets has The Frozen Throne's value.
   *
   * @returns Complete rules, as plain data.
   * @throws A `DataError` if a value that it needs cannot be understood.
   * @example
   * ```ts continued GameData
   * data.economyRules().foodCeiling // 200
   * ```
   */
  economyRules(): GameEconomyRules {
    return this.#files.budget.count(() => economyRules(this.#section('Misc')))
  }

  /** The `rules` of a `Production`. A rule that no file sets has The Frozen Throne's value. */
  productionRules(): GameProductionRules {
    return this.#files.budget.count(() => productionRules(this.#section('Misc')))
  }

  /**
   * The `catalog` of a `Production`, with names and bounties. Each repair adds a diagnostic.
   *
   * @returns The units, research and groups, as plain data.
   * @throws A `DataError` if a value that it needs cannot be understood.
   * @example
   * ```ts continued GameData
   * data.catalog().units.pike?.cost // { gold: 90, lumber: 0 }
   * ```
   */
  catalog(): GameCatalog {
    const group = (name: string): LayeredFields =>
      this.#section(name, this.#objects.others.get(name.toLowerCase()))
    const files = this.#files
    return files.budget.count(() => {
      const isRelative =
        this.#section('Misc').boolean('RelativeUpgradeCost') ?? this.dataSet === 'custom'
      return catalog(this.#objects, group, !isRelative, (place, message) =>
        files.note(place, message),
      )
    })
  }

  /** The styles of floating labels. Pass them to `gainLabel` as its `styles`. */
  textStyles(): GameTextStyles {
    return this.#files.budget.count(() => textStyles(this.#section('Misc'), this.#skin))
  }

  /** The `theme` of a panel's layout, from `TimerDialog.fdf` (the default) or `LeaderBoard.fdf`. */
  panelTheme(panel: 'timer' | 'leaderboard' = 'timer'): GamePanelTheme {
    checkOneOf(panel, ['timer', 'leaderboard'], 'panel')
    const name = panelFrames[panel]
    return this.#files.budget.count(() => {
      const [frames] = this.#frames(`UI/${name}`)
      return panelTheme(name, frames?.parsed, this.#section('FontHeights'), this.#skin)
    })
  }

  /** Returns the text that a `TRIGSTR_` reference names. Other text and unknown ids stay the same. */
  readonly resolve = (text: string): string => {
    checkString(text, 'text')
    return this.#resolve(text)
  }

  /** An interface string, such as `'UPKEEP_LOW'`. Markup and `%d` placeholders are kept. */
  readonly string = (key: string): string | undefined => {
    checkString(key, 'key')
    return this.#strings.text(key)
  }

  /**
   * An error message, such as `'Nofood'`, in the words of a race (`'human'` by default). Returns
   * `undefined` if the key is unknown or `undefined`.
   */
  readonly errorText = (key: string | undefined, race: Race = 'human'): string | undefined => {
    const entry = this.#strings.entry(key ?? '')
    const text = errorTextFor(entry, race, this.#resolve)
    return text && this.#resolve(text, entry)
  }

  /** Every field of a unit, such as `HP` or a key of your own. The id must match exactly. */
  unit(id: string): Fields | undefined {
    return this.#objects.units.fields.get(id)
  }

  /** Every field of a research. Text that differs by level is a list. */
  research(id: string): Fields | undefined {
    return this.#objects.research.fields.get(id)
  }

  /** A section of the gameplay constants; by default `[Misc]`. */
  misc(section = 'Misc'): Fields {
    return this.#section(section)
  }

  /** The interface strings and error messages. Use it to find where one is set. */
  strings(): Fields {
    return this.#strings
  }

  /** The default skin, which has the path of `MasterFont` and of each icon. */
  skin(): Fields {
    return this.#skin
  }

  #merge(file: string, layers: Layer[]): LayeredFields {
    return new LayeredFields(layers, { file, line: 0 }, this.#shared)
  }

  #section(name: string, under: readonly Layer[] = []): LayeredFields {
    return this.#merge(`[${name}]`, [...under, ...sectionLayers(this.#misc, name)])
  }

  #frames(...names: string[]): DataFile<FdfFile>[] {
    const files = this.#files
    return files.load(names.map(framePath), (input, options) =>
      parseFdf(input, {
        ...options,
        include: (path) => files.find(path, (content) => content)?.parsed,
      }),
    )
  }
}
