import type { Cost } from '@rtskit/production-queue'
import { type Command, CommandCards } from '@rtskit/production-queue/hud'
import { type Defence, gardener, keeper } from '../rules/defence'
import { type Resource, resources, type TowerType, towers } from '../rules/towers'
import { waves } from '../rules/waves'

const endings = { won: 'The lantern burns till dawn', lost: 'The lantern has gone out' }
const seedlings = ['thorn', 'puffball'] as const

/** For this many ms, a second click or tap is taken to be an accident. */
const pause = 700

function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind
}

function button(id: string): HTMLButtonElement {
  return element(id)
}

function write(id: string, text: string | number): void {
  if (element(id).textContent !== String(text)) element(id).textContent = String(text)
}

/** Gives a button its name and price. It is rewritten only when one of them changes. */
function label(id: string, name: string, cost: Cost<Resource> | undefined): void {
  const shown = JSON.stringify([name, cost])
  if (button(id).dataset.shown === shown) return
  button(id).dataset.shown = shown
  const price = resources
    .filter((resource) => cost?.[resource])
    .map((className) =>
      Object.assign(document.createElement('b'), { className, textContent: cost?.[className] }),
    )
  const amounts = document.createElement('small')
  amounts.append(...price)
  button(id).replaceChildren(name, amounts)
}

/**
 * The page around the canvas: the balances, the buttons and the result of the game. Each action has
 * a button of its own that never moves, so a second click cannot start a different action.
 */
export class Controls {
  /** The selected plot. */
  plot: number | undefined
  readonly #defence: Defence
  readonly #cards: CommandCards<Resource>
  /** In game time. */
  #nextSendAt = 0

  constructor(defence: Defence) {
    this.#defence = defence
    this.#cards = new CommandCards(defence.production)
    button('send').onclick = () => {
      this.#nextSendAt = defence.production.now + pause
      defence.sendWave()
      this.draw()
    }
    button('again').onclick = () => location.reload()
    button('sell').onclick = () => this.plot !== undefined && defence.production.sell(this.plot)
  }

  /** Brings the page up to date. */
  draw(): void {
    const { economy, production, lives, outcome, wave } = this.#defence
    for (const name of resources) write(name, economy.balance(keeper, name))
    write('lives', lives)
    button('send').disabled = wave === waves.length || production.now < this.#nextSendAt
    this.#drawPlot()
    if (outcome) this.#end(outcome)
  }

  #drawPlot(): void {
    const { plot } = this
    const type = plot === undefined ? undefined : this.#defence.towerAt(plot)
    const card = plot === undefined ? undefined : this.#cards.view(type ? plot : gardener)
    const commands = card?.commands ?? []
    if (plot !== undefined) write('selection', type ? towers[type].name : 'Empty plot')

    for (const seedling of seedlings) {
      const { name, cost } = towers[seedling]
      label(seedling, `Plant ${name}`, cost)
      this.#offer(
        seedling,
        commands.find((command) => command.type === seedling),
      )
    }

    const upgrade = commands.find((command) => command.kind === 'upgrade')
    const target = upgrade ? ` to ${towers[upgrade.type as TowerType].name}` : ''
    label('upgrade', `Upgrade${target}`, upgrade?.verdict.cost)
    this.#offer('upgrade', upgrade)

    const value = plot === undefined ? undefined : this.#defence.production.sellValue(plot)
    label('sell', 'Sell for half', value)
    button('sell').disabled = !value
  }

  #offer(id: string, command: Command<Resource> | undefined): void {
    const { plot } = this
    button(id).disabled = command?.state !== 'available'
    button(id).onclick = () =>
      command && plot !== undefined && this.#defence.grow(plot, command.type)
  }

  #end(outcome: keyof typeof endings): void {
    const ending = element<HTMLDialogElement>('ending')
    if (ending.open) return
    write('outcome', endings[outcome])
    ending.showModal()
    // The dialog can open under a finger that was about to choose a plot.
    setTimeout(() => {
      button('again').disabled = false
    }, pause)
  }
}
