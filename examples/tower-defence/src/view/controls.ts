import type { Cost } from '@rtskit/production-queue'
import { type Command, type CommandCard, CommandCards } from '@rtskit/production-queue/hud'
import { type Defence, gardener, keeper } from '../rules/defence'
import { type Resource, resources, type TowerType, towers } from '../rules/towers'
import { waves } from '../rules/waves'

const endings = { won: 'The lantern burns till dawn', lost: 'The lantern has gone out' }

function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind
}

function write(id: string, text: string | number): void {
  if (element(id).textContent !== String(text)) element(id).textContent = String(text)
}

function price(cost: Cost<Resource>): HTMLElement[] {
  return resources
    .filter((name) => cost[name])
    .map((name) =>
      Object.assign(document.createElement('b'), { className: name, textContent: cost[name] }),
    )
}

/** The page around the canvas: the balances, the buttons and the result of the game. */
export class Controls {
  /** The selected plot. */
  plot: number | undefined
  readonly #defence: Defence
  readonly #cards: CommandCards<Resource>
  #card: CommandCard<Resource> | undefined

  constructor(defence: Defence) {
    this.#defence = defence
    this.#cards = new CommandCards(defence.production)
    element('send').onclick = () => defence.sendWave()
    element('again').onclick = () => location.reload()
    element('sell').onclick = () => this.plot !== undefined && defence.production.sell(this.plot)
  }

  /** Brings the page up to date. */
  draw(): void {
    const { economy, lives, outcome, wave } = this.#defence
    for (const name of resources) write(name, economy.balance(keeper, name))
    write('lives', lives)
    element<HTMLButtonElement>('send').disabled = wave === waves.length
    if (this.plot !== undefined) this.#drawPlot(this.plot)
    if (outcome) {
      write('outcome', endings[outcome])
      element<HTMLDialogElement>('ending').showModal()
    }
  }

  #drawPlot(plot: number): void {
    const type = this.#defence.towerAt(plot)
    write('selection', type ? towers[type].name : 'Empty plot')
    element('sell').hidden = !type

    const card = this.#cards.view(type ? plot : gardener)
    if (card === this.#card) return
    this.#card = card
    element('commands').replaceChildren(...(card?.commands ?? []).map((one) => this.#button(one)))
  }

  #button({ kind, type, state, verdict }: Command<Resource>): HTMLButtonElement {
    const button = document.createElement('button')
    const verb = kind === 'upgrade' ? 'Upgrade to' : 'Plant'
    button.append(`${verb} ${towers[type as TowerType].name}`, ...price(verdict.cost))
    button.disabled = state !== 'available'
    button.onclick = () => this.plot !== undefined && this.#defence.grow(this.plot, type)
    return button
  }
}
