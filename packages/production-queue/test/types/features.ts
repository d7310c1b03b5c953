import { Economy } from '@rtskit/economy'
import { Production } from '../../src'

const treasury = new Economy({ players: 1, rules: { resources: ['wood'] } })
const production = new Production({
  treasury,
  catalog: {
    units: { camp: { trains: ['spear'], yields: { wood: 1 } }, spear: { queue: 'troops' } },
    queues: { troops: {} },
  },
})

production.enqueue(production.sharedQueue(0, 'troops'), 'spear', { price: { cost: { wood: 1 } } })
production.modifiers.set('m', { owner: 0, types: ['spear'], cost: { wood: 0.5 } })
// @ts-expect-error There is no such queue.
production.sharedQueue(0, 'navy')
// @ts-expect-error There is no such type.
production.modifiers.set('m', { owner: 0, types: ['sword'] })
// @ts-expect-error There is no such resource.
production.check('camp', 'spear', { price: { cost: { gems: 1 } } })
// @ts-expect-error A yield must be of a resource that the treasury has.
new Production({ treasury, catalog: { units: { mine: { yields: { gems: 1 } } } } })
