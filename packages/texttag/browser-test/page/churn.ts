import { combat, gold, lumber } from '../../src/presets'

const styles = [
  { ...gold, lifetime: 300 },
  { ...lumber, lifetime: 900, outline: { color: '#003300' } },
  combat,
  { ...combat, lifetime: 120, color: '#ff5040', shadow: { blur: 3 } },
  { color: '#80c0ff', lifetime: 2500, markup: true },
]
const texts = ['', '7', '+10', '1284', 'Critical!', '会心', '🔥', '|cffff0000a|r|nb', ' ']
const lately = new WeakMap()

/** One frame of seeded commands of every kind, for a stage of 320 × 200. */
export function churn(tags, commands) {
  const pick = (list) => list[Math.floor(tags.random() * list.length)]
  const place = () => ({ x: tags.random() * 320, y: tags.random() * 200 })
  const made = lately.get(tags) ?? [{ id: 0, at: place() }]
  const spawn = (text, options) => {
    const at = place()
    made.push({ id: tags.spawn(text, at, pick(styles), options), at })
  }
  const moves = [
    () => spawn(pick(texts)),
    () => spawn(pick(texts)),
    () => spawn(Math.floor(tags.random() * 999)),
    () => spawn(pick(texts), { follow: true }),
    () => spawn(37, { merge: pick([1, 2, 3]) }),
    () => tags.remove(pick(made).id),
    () => tags.update(pick(made).id, { text: pick(texts) }),
    () => tags.update(pick(made).id, { style: pick(styles), at: place() }),
    () => tags.update(pick(made).id, { age: 100, paused: tags.random() < 0.3 }),
    () => Object.assign(pick(made).at, place()),
  ]
  for (let i = 0; i < commands; i++) pick(moves)()
  tags.advance(1000 / 60)
  lately.set(tags, made.slice(-200))
}
