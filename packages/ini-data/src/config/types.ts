import type { Color } from '@rtskit/common/text'

/** The resources of Warcraft III. */
export type Resource = 'gold' | 'lumber'

/** The race whose wording an error message uses. */
export type Race = 'human' | 'orc' | 'undead' | 'nightelf'

/** The `rules` of an `Economy`. */
export interface GameEconomyRules {
  /** Gold and lumber. */
  resources: Resource[]
  /** Always 65,535, because no file sets it. */
  resourceCap: number
  /** `FoodCeiling`. Default: 100. */
  foodCeiling: number
  /** `UpkeepUsage`. Default: 50, 80. */
  upkeepThresholds: number[]
  /** `UpkeepGoldTax` and `UpkeepLumberTax`. Default: 0, 0.3, 0.6 of gold, and no lumber. */
  upkeepTax: Record<Resource, number[]>
  /** Always `'down'`: Warcraft rounds each taxed credit down. */
  taxRounding: 'down'
}

/** How one resource's part of a revival's price follows from the hero's price and level. */
export interface GameRevivalCost {
  /** The share of the hero's cost at level 1. */
  base: number
  /** The share added by each later level. */
  perLevel: number
  /** The most it can cost. */
  max: number
}

/** The price of reviving a hero. */
export interface GameRevivalRules {
  /** `ReviveBaseFactor`, `ReviveLevelFactor` and `HeroMaxReviveCostGold`. */
  cost: GameRevivalCost
  /** `ReviveBaseLumberFactor`, `ReviveLumberLevelFactor` and `HeroMaxReviveCostLumber`. */
  costByResource: Record<'lumber', GameRevivalCost>
  /** `ReviveMaxFactor`. */
  maxCostFactor: number
  /** `ReviveTimeFactor`. */
  timeFactor: number
  /** `ReviveMaxTimeFactor`. */
  maxTimeFactor: number
  /** `HeroMaxReviveTime`, in ms. */
  maxTime: number
}

/** The `rules` of a `Production`. */
export interface GameProductionRules {
  /** Always 7, because no file sets it. */
  queueSize: number
  /** `TrainRefundRate` and the other refund rates, from 0 to 1. */
  refundRates: Record<'train' | 'research' | 'revive' | 'construct' | 'upgrade', number>
  /** The price of reviving a hero. */
  revival: GameRevivalRules
}

/** A unit, group or research that a player must have. It may also give a count or a level. */
export type GameRequirement =
  | string
  | {
      /** Its id. */
      type: string
      /** How many, or which level. */
      count: number
    }

/** The cost and time of an order. */
export interface GamePrice {
  /** Whole amounts. */
  cost: Record<Resource, number>
  /** In ms. */
  time: number
}

/** What a building can turn into, at the price that the game asks for the upgrade. */
export interface GameUpgrade extends GamePrice {
  /** The unit it becomes. */
  type: string
}

/** A fixed amount plus a roll of dice. */
export interface GameBountyDice {
  /** The fixed part. */
  plus: number
  /** How many dice. */
  dice: number
  /** The highest roll of a die. */
  sides: number
}

/** A unit or building. */
export interface GameUnit extends GamePrice {
  /** `Name`, or else its id. */
  name: string
  /** `fused`. */
  foodUsed: number
  /** `fmade`. */
  foodMade: number
  /** What `Economy.awardBounty` takes. A resource that pays nothing is left out. */
  bounty: Partial<Record<Resource, GameBountyDice>>
  /** Whether its id starts with a capital and it has a `Primary` attribute. */
  hero: boolean
  /** `Revive`. */
  revives: boolean
  /** `Trains`. */
  trains: string[]
  /** `Builds`. */
  builds: string[]
  /** `Researches`. */
  researches: string[]
  /** `Upgrade`. */
  upgradesTo: GameUpgrade[]
  /** `Requires` and `Requiresamount`. */
  requires: GameRequirement[]
  /** `Requires1` and up, for the second and later units. Set if `Requirescount` is over 1. */
  requiresByCount?: GameRequirement[][]
}

/** One level of a research. */
export interface GameResearchLevel extends GamePrice {
  /** Its item of `Name`, or else the research's name. */
  name: string
  /** What a player needs before ordering it. */
  requires: GameRequirement[]
}

/** A research. */
export interface GameResearch {
  /** The name of its first level, or else its id. */
  name: string
  /** The levels in order, from level 1. */
  levels: GameResearchLevel[]
}

/** A set of units. Any one of them meets a requirement for the group. */
export interface GameGroup {
  /** Their ids. */
  types: string[]
}

/** The `catalog` of a `Production`. */
export interface GameCatalog {
  /** By id. */
  units: Record<string, GameUnit>
  /** By id. */
  research: Record<string, GameResearch>
  /** By id. */
  groups: Record<string, GameGroup>
}

/** The style of a floating label. */
export interface GameTextStyle {
  /** Red, green, blue and alpha. */
  color: Color
  /** A CSS family list: the name of `MasterFont`'s file, then `sans-serif`. */
  font: string
  /** In pixels: 500 times the height. */
  fontSize: number
  /** In whole ms, and at least 1. */
  lifetime: number
  /** In whole ms. */
  fadeStart: number
  /** Always 60 pixels a second, upward. */
  velocity: Record<'x' | 'y', number>
}

/** The built-in styles. `goldBounty` is `bounty` under the name that `gainLabel` looks for. */
export type GameTextStyles = Record<
  | 'gold'
  | 'lumber'
  | 'bounty'
  | 'goldBounty'
  | 'lumberBounty'
  | 'miss'
  | 'criticalStrike'
  | 'shadowStrike'
  | 'manaBurn'
  | 'bash',
  GameTextStyle
>

/** The part of a panel's theme that comes from frames. A field that they do not set is left out. */
export interface GamePanelTheme {
  /** A CSS family list. */
  font?: string
  /** In the theme's units, of which 0.6 fill the screen's height. */
  titleFontSize?: number
  /** In the same units as `titleFontSize`. */
  textFontSize?: number
  /** The title's `FontColor`. */
  titleColor?: Color
  /** The countdown's `FontColor`. */
  textColor?: Color
  /** The title's `FontShadowColor`. */
  shadowColor?: Color
}
