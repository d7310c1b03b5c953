import { type Position, type TextStyle, TextTags } from '@rtskit/texttag'
import { combat, gold } from '@rtskit/texttag/presets'

const hitEvery = 120
const critical: TextStyle = { ...combat, color: '#ff5a3c', fontSize: 30, outline: { width: 2 } }
const nameplate: TextStyle = { permanent: true, color: '#cfe3ff', offset: { x: 0, y: -36 } }
const flag: TextStyle = { permanent: true, color: '#ff66ff', fontSize: 24, outline: {} }

export const tags = new TextTags({
  reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
})
tags.advance(Number(new URLSearchParams(location.search).get('hours')) * 3_600_000)

/** They walk in a circle around the world's origin. */
export const units = ['Knight', 'Archer', 'Ogre', 'Wolf', 'Shaman'].map((name, i) => {
  const unit = { x: 0, y: 0, color: i < 2 ? '#5a8fe0' : '#b8864a' }
  tags.spawn(name, unit, nameplate, { follow: true })
  return unit
})

let untilHit = 0

/** Moves the game on by `ms`. */
export function step(ms: number): void {
  tags.advance(ms)
  for (const [i, unit] of units.entries()) {
    const angle = tags.now / 4000 + (i / units.length) * 2 * Math.PI
    unit.x = Math.cos(angle) * 120
    unit.y = Math.sin(angle) * 120
  }
  untilHit -= ms
  const victim = units[Math.floor(tags.random() * units.length)]
  if (untilHit > 0 || !victim) return
  untilHit = hitEvery
  const damage = 5 + tags.random() * 60
  if (damage > 58) tags.spawn(damage * 3, victim, critical)
  else if (damage > 15) tags.spawn(damage, victim, combat)
  else tags.spawn('+10', victim, gold)
}

export function plantFlag(at: Position): void {
  tags.spawn('HERE', at, flag, { merge: 'flag' })
}
