import {
  around,
  ball,
  box,
  column,
  cone,
  darkTeam,
  gem,
  group,
  hoop,
  Joint,
  type Paint,
  type Part,
  pair,
  roof,
  team,
} from './kit'
import {
  brass,
  darkStone,
  darkWood,
  fire,
  lamplight,
  plaster,
  runelight,
  shadow,
  steel,
  stone,
  straw,
  wood,
} from './palette'
import { banner, flame, logPile, shield, spear } from './props'

/** Timber-framed walls under a roof of the owner's colour, with lit windows on the front. */
function house(width: number, depth: number, height: number, walls: Paint = plaster): Part {
  const rise = depth * 0.55
  const front = -depth / 2
  return group(
    box(width + 5, depth + 5, 8, darkStone),
    box(width, depth, height, walls),
    roof(width + 12, depth + 16, rise, team).at(0, 0, height),
    roof(width + 13, depth * 0.8, rise * 0.7, walls).at(0, 0, height + 1),
    box(width + 18, 6, 5, darkWood).at(0, 0, height + rise - 3),
    pair((side) =>
      group(
        box(6, 6, height, darkWood).at((side * width) / 2, front, 0),
        roof(6, depth + 20, rise + 3, darkWood).at(side * width * 0.36, 0, height - 1),
        box(width * 0.11, 2, 13, lamplight).at(side * width * 0.3, front, height * 0.3),
      ),
    ),
    box(Math.min(22, width * 0.25), 3, height * 0.7, darkWood).at(0, front, 0),
  )
}

function turret(radius: number, height: number): Part {
  return group(
    column(radius * 1.1, radius, height, stone, 8),
    column(radius * 1.25, radius * 1.25, 9, darkStone, 8).at(0, 0, height - 4),
    cone(radius * 1.35, radius * 2, team, 8).at(0, 0, height + 5),
    box(6, 5, 13, lamplight).at(0, -radius * 0.9, height * 0.55),
  )
}

export function longhouse(): Part {
  return group(
    box(178, 172, 4, '#8f8a80'),
    house(152, 92, 58).at(0, 26, 0),
    house(66, 56, 46)
      .yaw(Math.PI / 2)
      .at(0, -44, 0),
    box(30, 3, 36, darkWood).at(0, -78, 4),
    box(20, 3, 29, lamplight).at(0, -79, 4),
    box(18, 18, 60, stone).at(-42, 44, 66),
    banner(64).at(34, 26, 104),
    logPile().scale(0.8).at(62, -56, 4),
    pair((side) => column(10, 10, 20, wood).at(-62 + side * 10, -52 + side * 9, 4)),
  )
}

export function stronghold(): Part {
  return group(
    box(146, 140, 50, stone),
    box(130, 124, 51, darkStone),
    house(92, 72, 56, stone).at(0, 12, 50),
    around(4, () => turret(21, 72).at(68, 66, 0)),
    box(44, 10, 58, darkStone).at(0, -70, 0),
    box(24, 3, 36, lamplight).at(0, -75, 0),
    banner(60).at(0, 12, 142),
  )
}

export function farm(): Part {
  const sails = around(4, () =>
    group(box(34, 2, 2, darkWood).at(17, 0, 0), box(24, 10, 1, plaster).at(22, 5, 0)),
  )
  return group(
    box(116, 114, 3, '#6b4c33'),
    ...[-48, -32, -16].map((y) => roof(104, 14, 14, straw).at(0, y, 3)),
    house(50, 40, 28).at(-26, 28, 0),
    column(20, 13, 58, plaster).at(34, 30, 0),
    cone(18, 22, team).at(34, 30, 58),
    sails
      .roll(Math.PI / 2)
      .moves(Joint.sails)
      .at(34, 9, 56),
  )
}

export function drillYard(): Part {
  const target = group(
    column(15, 15, 3, plaster, 8),
    column(10, 10, 4, '#d8483c', 8),
    column(4, 4, 5, brass, 8),
  )
  return group(
    box(180, 176, 3, '#b59a6c'),
    house(124, 66, 50, stone).at(-22, 48, 0),
    turret(22, 82).at(62, 52, 0),
    pair((side) =>
      group(
        box(6, 100, 20, wood).at(side * 86, -34, 0),
        box(56, 6, 20, wood).at(side * 60, -84, 0),
      ),
    ),
    pair((side) => banner(58).at(side * 32, -84, 0)),
    target.roll(1.1).at(50, -30, 20),
    box(46, 4, 4, darkWood).at(-50, -24, 24),
    ...[-64, -50, -36].map((x) => spear(46).at(x, -28, 13)),
    shield(13)
      .yaw(-Math.PI / 2)
      .at(-22, 8, 46),
  )
}

export function forge(): Part {
  return group(
    box(116, 112, 3, darkStone),
    house(66, 58, 38, stone).at(-20, 20, 0),
    column(30, 14, 92, '#8a6258', 4).at(34, 14, 0),
    flame(9).at(34, 14, 88),
    box(20, 8, 22, fire).at(34, -5, 4),
    column(11, 9, 12, darkWood).at(-14, -36, 3),
    box(12, 8, 8, shadow).at(-14, -36, 15),
    box(30, 12, 7, steel).at(-12, -36, 22),
    logPile().scale(0.6).at(36, -36, 3),
  )
}

export function shrine(): Part {
  return group(
    column(60, 57, 8, darkStone, 8),
    column(48, 46, 16, plaster, 8),
    column(30, 30, 17, darkTeam, 8),
    around(4, () =>
      group(column(7, 6, 58, plaster), cone(10, 18, team, 4).at(0, 0, 64)).at(28, 28, 16),
    ),
    hoop(40, 5, brass).at(0, 0, 76),
    gem(15, runelight).scale(1, 1, 1.7).at(0, 0, 56).moves(Joint.orbit),
  )
}

export function watchtower(): Part {
  return group(
    column(28, 19, 78, stone),
    column(22, 30, 16, wood).at(0, 0, 74),
    column(15, 15, 22, lamplight).at(0, 0, 88),
    around(6, () => box(4, 4, 24, darkWood).at(23, 0, 88)),
    cone(33, 34, team).at(0, 0, 110),
    ball(4, brass).at(0, 0, 145),
  )
}

/** For a site one tile wide; it is scaled to fit. */
export function scaffold(): Part {
  return group(
    box(58, 58, 1.5, '#8a6f4c'),
    around(4, () =>
      group(
        box(2.5, 2.5, 30, straw).at(27, 27, 0),
        box(58, 2, 2, wood).at(0, 27, 22),
        box(56, 1.5, 1.5, wood).pitch(0.35).at(0, 27, 11),
      ),
    ),
  )
}
