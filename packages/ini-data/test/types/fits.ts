// Compiled by ../types.test.ts, never run.
import { Economy } from '@rtskit/economy'
import { resourceBar } from '@rtskit/economy/hud'
import { Leaderboards } from '@rtskit/leaderboard'
import { layoutLeaderboard } from '@rtskit/leaderboard/hud'
import { Production } from '@rtskit/production-queue'
import { errorKey } from '@rtskit/production-queue/hud'
import { TextTags } from '@rtskit/texttag'
import { gainLabel } from '@rtskit/texttag/presets'
import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
import { type LayoutOptions, layoutTimerDialogs } from '@rtskit/timer-dialog/hud'
import { GameData } from '../../src'
import { openMap } from '../../src/map'
import { openFolder } from '../../src/node'
import { readCatalog } from '../../src/sheet'

declare const layout: LayoutOptions
const data = new GameData([openFolder('game'), openMap(new ArrayBuffer(0)), { 'a.txt': '' }])
const at = { x: 0, y: 0 }

const economy = new Economy({ players: 2, rules: data.economyRules() })
resourceBar(economy.view(0), data.economyRules(), data.string)
// @ts-expect-error The resources' names reach the economy's type.
economy.balance(0, 'glod')

const catalog = data.catalog()
const production = new Production({ treasury: economy, catalog, rules: data.productionRules() })
data.errorText(errorKey(production.check(1, 'pike')), 'orc')
for (const { bounty } of Object.values(catalog.units))
  economy.awardBounty({ victim: 1, at, bounty })

economy.on('gain', (gain) => gainLabel(gain, { styles: data.textStyles() }))
new TextTags().spawn('+7', at, data.textStyles().gold)

const dialogs = new TimerDialogs({ timers: new Timers(), resolveString: data.resolve })
layoutTimerDialogs(dialogs.view(0), { ...layout, theme: data.panelTheme() })
const boards = new Leaderboards({ resolveString: data.resolve })
layoutLeaderboard(boards.view(0), { ...layout, theme: data.panelTheme('leaderboard') })

const fromSheet = readCatalog({ 'units.csv': '' }, { resources: ['gold', 'lumber'] })
new Production({ treasury: economy, catalog: fromSheet })
// @ts-expect-error The resources' names reach the catalog's type.
fromSheet.units.cart?.cost?.glod
