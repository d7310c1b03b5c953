import { Production, progressAt } from '@rtskit/production-queue'
import { CommandCards, commandState, errorKey } from '@rtskit/production-queue/hud'
import { createNatives } from '@rtskit/production-queue/jass'
import { compare } from '../harness'
import { catalog, players, richEconomy, troop, troops } from './content'
import { type Game, order, ours, populate, race, sized } from './games'
import { Polling } from './polling'

type Operation<Subject> = (subject: Subject, id: number, turn: number) => unknown

const batch = 500
const footman = 0x68666f6f
const swords = 0x52686d65

/**
 * Runs an operation on producers in a scattered order, so that a large game misses the CPU cache.
 */
function acrossProducers<Subject>(
  subject: Subject,
  size: number,
  operation: Operation<Subject>,
): () => unknown {
  let turn = 0
  return () => {
    let result: unknown
    for (let i = 0; i < batch; i++, turn++) result = operation(subject, (turn * 7919) % size, turn)
    return result
  }
}

/** Each of these operations leaves the game as it was. */
const shared: Record<string, Operation<Game>> = {
  check: (game, id, turn) => game.check(id, troop(turn)),
  'enqueue and cancel the last': (game, id, turn) => {
    order(game, id, troop(turn))
    return game.cancel(id, 2)
  },
  'enqueue and cancel the head': (game, id, turn) => {
    order(game, id, troop(turn))
    return game.cancel(id, 0)
  },
  'add, transfer and remove': (game, id, turn) => {
    game.add(-1 - turn, { owner: id % players, type: 'hfoo' })
    game.transfer(-1 - turn, (id + 1) % players)
    return game.remove(-1 - turn)
  },
  'view, unchanged': (game, id) => game.view(id),
  'setSpeed and view': (game, id, turn) => {
    game.setSpeed(id, 1 + (turn % 7))
    return game.view(id)
  },
  count: (game, id) => game.count(id % players, 'hbar'),
}

function cancelled(production: Production, result: ReturnType<Production['enqueue']>): boolean {
  if (!result.ok) throw new Error(`An order was refused: ${result.reason}`)
  return production.cancelItem(result.id)
}

/**
 * Operations that the baseline lacks. Each is shown in the row of the most similar one that it has.
 */
function unshared(production: Production): [string, Operation<Production>, string][] {
  const natives = createNatives({ production })
  const ordering = 'enqueue and cancel the last'
  production.add('spare', { owner: 0, type: 'hbar' })
  production.add('hero', { owner: 0, type: 'Hpal' })
  production.remove('hero', { revivable: true })
  return [
    ['research and cancelItem', (p, id) => cancelled(p, p.enqueue(id, 'Rhme')), ordering],
    ['upgrade and cancelItem', (p) => cancelled(p, p.enqueue('spare', 'hkee')), ordering],
    [
      'construct and cancelItem',
      (p, id) => cancelled(p, p.construct(id % players, 'hhou')),
      ordering,
    ],
    [
      'revive and cancelItem',
      (p) => cancelled(p, p.revive('spare', 'hero', { level: 3 })),
      ordering,
    ],
    [
      'add and sell',
      (p, _, turn) => {
        p.add(-1 - turn, { owner: 0, type: 'hhou', paid: { gold: 80, lumber: 20 } })
        return p.sell(-1 - turn)
      },
      'add, transfer and remove',
    ],
    [
      'pause, resume and setRepeat',
      (p, id) => p.pause(id) && p.resume(id) && p.setRepeat(id, false),
      'setSpeed and view',
    ],
    [
      'setPrice, setLimit and setResearchLevel',
      (p, id) => {
        p.setPrice(id % players, 'hbla', { cost: { gold: id } })
        p.setLimit(id % players, 'hbla', id)
        p.setResearchLevel(id % players, 'Rhme', 0)
      },
      'check',
    ],
    ['checkConstruct', (p, id) => p.checkConstruct(id % players, 'hhou'), 'check'],
    ['revivable and checkRevive', (p) => p.revivable(0) && p.checkRevive('spare', 'hero'), 'check'],
    ['view and progressAt', (p, id) => progressAt(p.view(id), 5000), 'view, unchanged'],
    [
      '/hud check, commandState and errorKey',
      (p, id, turn) => {
        const verdict = p.check(id, troop(turn))
        return errorKey(verdict) ?? commandState(verdict)
      },
      'check',
    ],
    [
      '/jass GetFoodUsed and GetUnitFoodMade',
      (_, id) => natives.GetFoodUsed(footman) + natives.GetUnitFoodMade(id),
      'view, unchanged',
    ],
    [
      '/jass SetPlayerTechResearched and GetPlayerTechCount',
      (_, id) => {
        natives.SetPlayerTechResearched(id % players, swords, 0)
        return natives.GetPlayerTechCount(id % players, footman, false)
      },
      'count',
    ],
  ]
}

export function operations(size: number): void {
  const production = populate(ours(richEconomy()), size, 2)
  const polling = populate(new Polling(richEconomy()), size, 2)
  const others = unshared(production)
  for (const [name, baseline] of Object.entries(shared)) {
    const related = others.filter(([, , nearest]) => nearest === name)
    const contenders = {
      ours: acrossProducers(production, size, baseline),
      plain: acrossProducers<Game>(polling, size, baseline),
      ...Object.fromEntries(
        related.map(([other, run]) => [other, acrossProducers(production, size, run)]),
      ),
    }
    compare({ name: sized(name, size), operations: batch, contenders })
  }
  const cards = new CommandCards(production)
  const contenders = {
    ours: acrossProducers(cards, size, (_, id) => cards.view(id)),
    'plain, a check for each button': acrossProducers<Game>(polling, size, (game, id) =>
      [...troops, 'hfoo', 'hrif'].map((type) => ({ type, ...game.check(id, type) })),
    ),
  }
  compare({ name: sized('/hud command card', size), operations: batch, contenders })
}

export function saving(units: number): void {
  const queues = units / 10
  const fill = (game: Game): void => {
    populate(game, queues, 3)
    for (let id = queues; id < units; id++) game.add(id, { owner: id % players, type: troop(id) })
  }
  const name = (operation: string): string =>
    sized(sized(operation, units, 'units'), queues, 'queues of 3')
  race(name('snapshot'), 1, richEconomy, (game) => {
    fill(game)
    return () => game.snapshot()
  })
  race(name('restore'), 1, richEconomy, (game) => {
    fill(game)
    const snapshot = game.snapshot()
    return () => game.restore(snapshot)
  })
}

export function construction(): void {
  const treasury = richEconomy()
  for (const size of [100, 1000, 10_000]) {
    const definitions = Object.values(catalog.units)
    const more = Array.from({ length: size }, (_, i) => [
      `type-${i}`,
      definitions[i % definitions.length],
    ])
    const large = { ...catalog, units: { ...catalog.units, ...Object.fromEntries(more) } }
    const text = JSON.stringify(large)
    const contenders = {
      ours: () => new Production({ treasury, catalog: large }),
      'JSON.parse of the catalog': () => JSON.parse(text),
    }
    compare({ name: sized('new Production', size, 'types'), contenders })
  }
}
