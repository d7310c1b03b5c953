import {
  around,
  ball,
  box,
  column,
  cone,
  gem,
  glowing,
  group,
  hoop,
  Joint,
  type Part,
  pair,
  team,
} from './kit'
import {
  brass,
  darkStone,
  darkWood,
  gloomlight,
  gold,
  mothlight,
  plaster,
  runelight,
  shadow,
  stone,
  wood,
} from './palette'
import { banner, flame } from './props'

export function beacon(): Part {
  return group(
    column(68, 64, 10, darkStone, 8),
    column(54, 50, 22, stone, 8),
    column(34, 23, 112, plaster, 8).at(0, 0, 22),
    around(4, () => group(column(12, 5, 58, stone, 4), gem(6, brass).at(0, 0, 62)).at(28, 28, 20)),
    column(30, 29, 7, brass, 8).at(0, 0, 80),
    column(23, 42, 20, brass, 8).at(0, 0, 130),
    column(36, 36, 2, glowing('#ff7420'), 8).at(0, 0, 149),
    flame(29).at(0, 0, 146),
  )
}

export function rift(): Part {
  const obsidian = '#43306a'
  return group(
    column(70, 60, 7, obsidian, 9),
    column(46, 46, 8, glowing('#7a22c8'), 9),
    around(7, (i) =>
      cone(14, 62 + (i % 3) * 26, obsidian, 4)
        .pitch(0.22)
        .at(54, 0, 0),
    ),
    gem(30, gloomlight).scale(1, 0.4, 2.3).at(0, 0, 84).moves(Joint.flame, [0, 0, 70]),
    gem(20, glowing('#1c0838')).scale(1, 0.6, 2.5).at(0, -6, 84),
    around(5, (i) => gem(6, gloomlight).at(42, 0, 60 + i * 16)).moves(Joint.orbit),
  )
}

export function goldMine(): Part {
  const rock = '#9a8f86'
  return group(
    ball(54, rock).scale(1.05, 0.95, 1).at(0, 10, 16),
    ball(32, darkStone).yaw(1).at(-38, -12, 8),
    ball(28, darkStone).yaw(2).at(40, -14, 8),
    box(34, 26, 36, shadow).at(0, -36, 0),
    pair((side) => box(7, 8, 40, wood).at(side * 20, -50, 0)),
    box(54, 26, 7, wood).at(0, -42, 38),
    around(7, (i) =>
      gem(9 + (i % 3) * 2, i % 2 ? gold : brass)
        .scale(1, 1, 1.5)
        .pitch(0.6)
        .at(24 + (i % 2) * 18, 0, 58 - (i % 2) * 20),
    ).at(0, 8, 0),
    pair((side) => gem(7, gold).at(side * 38, -50, 4)),
  )
}

export function runedMine(): Part {
  return group(
    goldMine().scale(0.8),
    hoop(60, 3, runelight).at(0, 0, 2),
    around(5, () =>
      group(column(10, 6, 54, team, 4), gem(6, runelight).at(0, 0, 64)).at(56, 0, 0),
    ).yaw(Math.PI / 2),
    around(3, () => gem(7, runelight).scale(1, 1, 1.8).at(22, 0, 92)).moves(Joint.orbit),
  )
}

export function rootedMine(): Part {
  return group(
    goldMine().scale(0.85),
    around(5, () => column(10, 6, 88, darkWood, 5).pitch(-0.6).at(56, 0, -4)).yaw(Math.PI / 2),
    around(3, (i) =>
      ball(27 + i * 2, '#63c46e')
        .scale(1, 1, 0.7)
        .at(20, 0, 88 + i * 6),
    ).at(0, 12, 0),
    around(4, (i) => gem(5, mothlight).at(54, 0, 66 + i * 8)).moves(Joint.orbit),
    banner(56).at(40, -46, 0),
  )
}
