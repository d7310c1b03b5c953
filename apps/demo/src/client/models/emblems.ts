import { ball, box, column, cone, gem, glowing, group, hoop, type Part, pair } from './kit'
import { brass, darkWood, plaster, runelight, steel, straw, wood } from './palette'
import { shield, sword } from './props'

// Missiles, and models that appear only as pictures on buttons.

const facingFront = (part: Part): Part => part.yaw(-Math.PI / 2)

export function crossedSwords(): Part {
  return pair((side) =>
    facingFront(sword(28))
      .at(0, side, -14)
      .pitch(side * 0.7),
  )
}

export function stopSign(): Part {
  return group(
    column(20, 20, 3, plaster, 8),
    column(17, 17, 4, '#e0503f', 8),
    box(22, 6, 5, plaster),
  ).roll(1.2)
}

export function bell(): Part {
  return group(
    column(19, 13, 7, brass, 8),
    column(13, 10, 17, brass, 8).at(0, 0, 7),
    cone(10, 6, brass, 8).at(0, 0, 24),
    box(30, 5, 5, darkWood).at(0, 0, 29),
    ball(5, steel).at(0, -6, -4),
  ).pitch(0.25)
}

export function keenEdge(): Part {
  return group(facingFront(sword(30)), gem(5, runelight).at(5, -3, 30))
    .scale(1.4, 1, 1)
    .pitch(0.6)
}

export function rivetedMail(): Part {
  return facingFront(shield(20)).roll(-0.3)
}

export function mallet(): Part {
  return group(box(5, 5, 34, darkWood), box(26, 13, 13, wood).at(0, 0, 28)).pitch(0.6)
}

export function drum(): Part {
  return group(
    column(17, 17, 20, '#c8483a', 10),
    column(18, 18, 3, brass, 10),
    column(18, 18, 3, plaster, 10).at(0, 0, 19),
    pair((side) =>
      box(2.5, 2.5, 24, wood)
        .pitch(side * 0.9)
        .at(0, 0, 24),
    ),
  ).roll(0.3)
}

export function loaf(): Part {
  return group(
    ball(14, '#e09a48').scale(1.5, 1, 0.9),
    ...[-8, 0, 8].map((x) =>
      hoop(10.5, 1.8, straw, Math.PI)
        .roll(Math.PI / 2)
        .yaw(Math.PI / 2)
        .at(x, 0, 1),
    ),
  ).pitch(-0.4)
}

export function arrow(): Part {
  return group(box(30, 2, 2, glowing('#fff0c8')), gem(3.5, steel).scale(2, 1, 1).at(16, 0, 1))
}

export function coin(): Part {
  return column(7, 7, 2.5, glowing('#ffd23e')).roll(Math.PI / 2)
}
