import { Economy } from '@rtskit/economy'
import { digest } from '../../apps/demo/src/sim/files/envelope'
import { Dice } from '../src/dice'

/** Every view, payment and event of a game of flows and stalls, and its final state. */
export function flowHash() {
  const dice = new Dice(11)
  const resources = ['wood', 'crop', 'ore']
  const rules = {
    resources,
    storage: { wood: 90 },
    ratePeriod: 1000 / 3,
    upkeepTax: { ore: [0.3] },
  }
  const economy = new Economy({ players: 3, rules })
  const { payments } = economy
  const seen: unknown[] = []
  economy.on('full', (event) => seen.push(event))
  economy.on('empty', (event) => seen.push(event))
  const some = (amount: () => number) =>
    Object.fromEntries([0, 1].map(() => [dice.pick(resources), amount()]))
  for (let turn = 0; turn < 2000; turn++) {
    const [owner, id] = [dice.below(3), dice.below(12)]
    const speed = dice.below(20) / 7
    economy.flow.set(dice.below(9), { owner, rates: some(() => dice.below(9999) / 777 - 4) })
    if (!payments.read(id)) {
      payments.start(id, {
        owner,
        cost: some(() => dice.below(200)),
        time: dice.below(5000),
        speed,
      })
    } else if (dice.oneIn(2)) payments.setSpeed(id, speed)
    else payments.end(id, dice.below(4) / 3)
    economy.advance(dice.below(9000) / 7)
    seen.push(economy.view(owner), payments.read(id))
  }
  return digest(JSON.stringify([seen, economy.snapshot()]))
}
