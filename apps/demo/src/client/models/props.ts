import { ball, box, column, cone, gem, glowing, group, hoop, Joint, type Part, team } from './kit'
import { brass, darkWood, fire, gold, leather, steel, straw, wood } from './palette'

/** Held at the origin, pointing up. */
export function sword(length: number): Part {
  return group(
    box(2.5, 2.5, 8, leather).at(0, 0, -5),
    box(3, 12, 2.5, brass).at(0, 0, 3),
    column(3.4, 3, length, steel, 4)
      .yaw(Math.PI / 4)
      .scale(0.5, 1, 1)
      .at(0, 0, 5),
    cone(3, 6, steel, 4)
      .yaw(Math.PI / 4)
      .scale(0.5, 1, 1)
      .at(0, 0, 5 + length),
  )
}

export function spear(length: number): Part {
  return group(
    column(1.5, 1.5, length, wood, 4).at(0, 0, -length / 4),
    gem(4, steel)
      .scale(1, 1, 2.4)
      .at(0, 0, length * 0.8),
  )
}

/** Faces +x. */
export function shield(radius: number): Part {
  return group(
    column(radius, radius, 2, steel),
    column(radius * 0.8, radius * 0.7, 3.2, team),
    gem(radius * 0.3, brass).at(0, 0, 3),
  ).pitch(Math.PI / 2)
}

export function flame(radius: number): Part {
  return group(
    gem(radius, fire)
      .scale(1, 1, 1.9)
      .at(0, 0, radius * 1.2),
    gem(radius * 0.7, glowing('#ffc24a'))
      .scale(1, 1, 1.7)
      .yaw(0.8)
      .at(radius * 0.3, -radius * 0.4, radius),
    gem(radius * 0.5, glowing('#fff3b8'))
      .scale(1, 1, 1.6)
      .at(-radius * 0.15, -radius * 0.7, radius * 0.8),
  ).moves(Joint.flame)
}

export function banner(height: number): Part {
  return group(
    column(2, 1.5, height, darkWood, 4),
    box(26, 1.5, 16, team)
      .at(14, 0, height - 18)
      .moves(Joint.flame, [0, 0, height - 10]),
  )
}

/** Lies along y, centred on the origin. */
export function log(radius: number, length: number): Part {
  return group(
    column(radius, radius, length, wood),
    column(radius * 0.72, radius * 0.72, length + 1, straw).at(0, 0, -0.5),
  )
    .at(0, 0, -length / 2)
    .roll(Math.PI / 2)
}

export function logPile(): Part {
  return group(log(8, 42).at(-8, 0, 7), log(8, 46).at(8, 0, 7), log(8, 40).at(0, 0, 20)).yaw(0.5)
}

export function coins(): Part {
  const stack = (height: number): Part =>
    group(column(9, 9, height, brass, 8), column(7, 7, height + 0.6, gold, 8))
  return group(stack(22).at(-2, 7, 0), stack(13).at(10, -4, 0), stack(6).at(-8, -9, 0))
}

export function purse(): Part {
  return group(
    ball(14, leather).at(-8, 8, 12),
    column(4, 9, 8, leather).at(-8, 8, 23),
    hoop(5, 1.8, brass).at(-8, 8, 25),
    coins().scale(0.75).at(8, -6, 0),
  )
}
