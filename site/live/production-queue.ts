import { Economy } from '@rtskit/economy'
import { Production, progressAt } from '@rtskit/production-queue'

const units = {
  barracks: { trains: ['archer', 'knight'] },
  archer: { cost: { gold: 60 }, time: 2000 },
  knight: { cost: { gold: 150 }, time: 4000 },
}

export function start(element: HTMLElement): (ms: number) => void {
  const economy = new Economy({ players: 1, rules: { resources: ['gold'] } })
  const production = new Production({ treasury: economy, catalog: { units } })
  economy.grant(0, 'gold', 500)
  production.add('barracks-1', { owner: 0, type: 'barracks' })

  let answer = ''
  const train = (type: 'archer' | 'knight'): void => {
    const order = production.enqueue('barracks-1', type)
    answer = order.ok ? '' : `Refused, with the reason "${order.reason}".`
  }
  const actions = {
    'Train an archer': () => train('archer'),
    'Train a knight': () => train('knight'),
    'Cancel the first': () => production.cancel('barracks-1', 0),
    'Add gold': () => economy.grant(0, 'gold', 200),
  }
  const add = <Tag extends 'button' | 'progress' | 'p'>(tag: Tag): HTMLElementTagNameMap[Tag] =>
    element.appendChild(document.createElement(tag))
  for (const [textContent, onclick] of Object.entries(actions)) {
    Object.assign(add('button'), { textContent, onclick })
  }

  const [bar, queue, totals] = [add('progress'), add('p'), add('p')]
  return (ms) => {
    production.advance(ms)
    const view = production.view('barracks-1')
    const army = production.count(0, 'archer') + production.count(0, 'knight')
    bar.value = progressAt(view, production.now)
    queue.textContent = `Queue: ${view?.items.map(({ type }) => type).join(', ') || 'empty'}`
    totals.textContent = `Gold: ${economy.balance(0, 'gold')}. Army: ${army}. ${answer}`
  }
}
