import type { Leaderboard, LeaderboardRow, SortKeys } from '@rtskit/leaderboard'
import { progressAt, type QueueView } from '@rtskit/production-queue'
import { formatCountdown } from '@rtskit/timer-dialog'
import { agree } from './agree'
import { catalog, players, unitTypes } from './content'
import type { Game } from './game'
import type { Side } from './side'

const isSite = ({ items }: QueueView): boolean => items[0]?.kind === 'construct'

/** The food that an entity uses, with what the head of its queue has reserved. */
function foodRange(view: QueueView): [least: number, most: number] {
  const usedBy = (type: string): number => catalog.units[type]?.foodUsed ?? 0
  const [head] = view.items
  const own = usedBy(view.type)
  const wanted = head?.kind === 'train' || head?.kind === 'revive' ? usedBy(head.type) : 0
  // A paused head may or may not have started.
  if (view.state === 'paused') return [own, own + wanted]
  const used = /^(food|resource)-blocked$/.test(view.state) ? own : own + wanted
  return [used, used]
}

function viewsOf({ production, beliefs }: Side, player: number): QueueView[] {
  return beliefs.ids
    .flatMap((id) => production.view(id) ?? [])
    .filter(({ owner }) => owner === player)
}

/** The economy's food must be the sum over both productions. */
function checkFood({ economy, sides }: Game, player: number): void {
  const { food } = economy.view(player)
  const views = sides.flatMap((side) => viewsOf(side, player))
  const finished = views.filter((view) => !isSite(view))
  const made = finished.reduce((sum, { type }) => sum + (catalog.units[type]?.foodMade ?? 0), 0)
  agree(`Player ${player}'s food made`, food.made, made)
  const ranges = views.map(foodRange)
  const least = ranges.reduce((sum, [used]) => sum + used, 0)
  const most = ranges.reduce((sum, [, used]) => sum + used, 0)
  agree(`Player ${player}'s food used`, food.used, Math.min(most, Math.max(least, food.used)))
}

function checkQueues(side: Side, player: number): void {
  const { production } = side
  const views = viewsOf(side, player)
  const finished = views.filter((view) => !isSite(view))
  for (const type of unitTypes) {
    const count = finished.filter((view) => view.type === type).length
    agree(`Player ${player}'s count of ${type}`, production.count(player, type), count)
  }
  for (const view of views) {
    const progress = progressAt(view, production.now)
    agree('A progress from 0 to 1', progress, Math.min(1, Math.max(0, progress)))
    agree('An idle queue with jobs', view.state === 'idle' && view.items.length > 0, false)
    // A job of no time that is ordered between steps waits for the next step.
    const takesTime = view.state === 'working' && view.endsAt > view.startsAt
    agree('An overdue job', takesTime && view.endsAt < production.now, false)
  }
}

function compareBy([key, direction]: SortKeys[number], ...rows: LeaderboardRow[]): number {
  const [a, b] = rows.map((row) =>
    key === 'value' || key === 'label' || key === 'player' ? (row[key] ?? -1) : row.values[key],
  )
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined)
  return (Number(a > b) - Number(a < b)) * (direction === 'ascending' ? 1 : -1)
}

function checkOrder({ order, rows }: Leaderboard): void {
  agree(
    'Row indexes',
    rows.map(({ index }) => index),
    [...rows.keys()],
  )
  if (!order) return
  const keys: SortKeys = [[order.key, order.direction], ...(order.thenBy ?? [])]
  const sorted = rows.toSorted((a, b) => keys.map((key) => compareBy(key, a, b)).find(Boolean) ?? 0)
  agree(
    'A kept order',
    rows.map(({ id }) => id),
    sorted.map(({ id }) => id),
  )
}

function checkViews({ economy, dialogs, boards }: Game, player: number): void {
  for (const system of [economy, dialogs, boards]) {
    const view = system.view(player)
    agree('A view that keeps its identity', system.view(player) === view, true)
  }
  const shown = dialogs.all().filter((dialog) => dialog.isDisplayed(player))
  agree(
    `Player ${player}'s countdowns`,
    Object.fromEntries(dialogs.view(player).map(({ id, time }) => [id, time])),
    Object.fromEntries(shown.map(({ id, remaining }) => [id, formatCountdown(remaining)])),
  )
}

/** Throws, saying what is wrong, unless the packages agree with each other and with the host. */
export function checkInvariants(game: Game): void {
  for (const player of players) {
    const { balances } = game.economy.view(player)
    agree(`Player ${player}'s balances`, balances, game.beliefs.balances[player])
    checkFood(game, player)
    for (const side of game.sides) checkQueues(side, player)
    checkViews(game, player)
  }
  game.village.check()
  for (const board of game.boards.all()) checkOrder(board)
  const { sides, timers, tags, beliefs } = game
  for (const { production } of sides) agree('The clocks', production.now, timers.now)
  agree('Events that a later listener missed', game.missedEvents, 0)
  const overdue = Object.values(beliefs.deadlines).filter((time) => time < timers.now - 0.002)
  agree('Overdue timers', overdue, [])
  agree('Labels within capacity', tags.size <= tags.capacity, true)
}
