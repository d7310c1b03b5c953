import {
  ball,
  box,
  column,
  cone,
  darkTeam,
  gem,
  glowing,
  group,
  hoop,
  Joint,
  type Paint,
  type Part,
  pair,
  team,
} from './kit'
import {
  brass,
  darkWood,
  gold,
  leather,
  mothlight,
  plaster,
  runelight,
  shadow,
  skin,
  steel,
  straw,
  wood,
} from './palette'
import { log, shield, spear, sword } from './props'

/** Two legs that swing from the hip. With `phase` -1 they start on the other foot. */
export function legs(height: number, apart: number, width: number, paint: Paint, phase = 1): Part {
  return pair((side) =>
    box(width, width, height, paint)
      .at(0, side * apart, 0)
      .moves(side * phase > 0 ? Joint.leftLeg : Joint.rightLeg, [0, 0, height]),
  )
}

/** The body above the hips, with `tool` in the right hand. */
function torso(sleeve: Paint, tool: Part): Part {
  return group(
    column(11, 9, 20, team).at(0, 0, 13),
    ball(8.5, skin).at(1, 0, 40),
    box(6, 5, 14, sleeve).at(1, 11.5, 18),
    group(box(14, 5, 6, sleeve).at(5, -11.5, 24), tool.at(12, -12, 27)).moves(
      Joint.arm,
      [0, 0, 29],
    ),
  )
}

function person(sleeve: Paint, tool: Part, ...gear: Part[]): Part {
  return group(legs(15, 5, 6.5, leather), torso(sleeve, tool), ...gear)
}

function helmet(): Part {
  return column(9.5, 4, 9, steel).at(0.5, 0, 42)
}

export function settler(): Part {
  const axe = group(column(1.5, 1.5, 24, wood, 4).at(0, 0, -5), box(10, 2, 7, steel).at(3, 0, 12))
  return person(plaster, axe.pitch(0.3), cone(14, 9, straw, 7).at(0, 0, 44))
}

export function levy(): Part {
  return person(
    plaster,
    sword(15).pitch(0.4),
    cone(12, 8, steel).at(0, 0, 44),
    shield(8).at(6, 12, 24),
  )
}

export function pikeman(): Part {
  const crest = box(14, 3, 6, team).at(-1, 0, 50)
  return person(
    steel,
    spear(62).pitch(0.25),
    helmet(),
    crest,
    shield(12).yaw(0.5).at(8, 12, 23),
  ).scale(1.1)
}

export function archer(): Part {
  const bow = group(hoop(18, 1.8, straw, Math.PI), box(36, 1, 1, plaster))
    .yaw(-Math.PI / 2)
    .roll(Math.PI / 2)
  return person(
    leather,
    bow.scale(0.65, 1, 1).at(-4, 0, 0),
    cone(11, 18, '#3f8a4c').pitch(-0.35).at(0, 0, 41),
    column(4, 4, 22, darkWood, 5).roll(0.4).at(-11, 4, 18),
  )
}

export function lancer(): Part {
  const coat = '#e9dfd0'
  return group(
    legs(20, 7, 6, coat).at(15, 0, 0),
    legs(20, 7, 6, coat, -1).at(-16, 0, 0),
    box(46, 20, 18, coat).at(0, 0, 19),
    box(28, 23, 17, darkTeam).at(-2, 0, 21),
    box(11, 10, 24, coat).pitch(0.5).at(18, 0, 30),
    box(20, 9, 10, coat).pitch(0.4).at(33, 0, 46),
    box(4, 4, 24, darkWood).pitch(0.5).at(12, 0, 35),
    cone(4, 20, darkWood, 4).pitch(-2.5).at(-23, 0, 35),
    group(
      torso(steel, spear(66).pitch(1.1)),
      helmet(),
      gem(5, team).scale(1.6, 0.7, 1.2).at(-2, 0, 55),
    ).at(-3, 0, 23),
  )
}

export function warden(): Part {
  return person(
    brass,
    group(sword(28), gem(3, runelight).at(0, 0, 5)).pitch(0.35),
    column(9.5, 6, 8, brass).at(0.5, 0, 43),
    pair((side) =>
      cone(3, 15, plaster, 4)
        .roll(-side * 0.6)
        .at(0, side * 7, 47),
    ),
    pair((side) => ball(6.5, brass).at(0, side * 12, 33)),
    box(2.5, 24, 31, darkTeam).pitch(0.3).at(-18, 0, 4),
    shield(11).yaw(0.5).at(8, 13, 22),
  ).scale(1.4)
}

export function chanter(): Part {
  const staff = group(column(1.5, 1.5, 46, darkWood, 4), gem(5, runelight).at(0, 0, 50))
  return group(
    column(14, 7, 34, plaster),
    column(12, 7, 12, team).at(0, 0, 23),
    cone(10.5, 24, team).pitch(-0.15).at(0, 0, 34),
    ball(6, shadow).at(4, 0, 40),
    staff.at(11, -11, 2).moves(Joint.arm, [0, 0, 20]),
  )
}

export function glowmoth(): Part {
  const wings = (side: number): Part =>
    group(
      gem(12, glowing('#b4f5c8'))
        .scale(0.8, 1.15, 0.12)
        .at(4, side * 14, 0),
      gem(8, team)
        .scale(0.9, 1.1, 0.15)
        .at(-8, side * 10, 0),
    ).moves(Joint.wing)
  return group(ball(6, mothlight).scale(1.7, 1, 1), pair(wings)).at(0, 0, 38)
}

/** A settler carries a load on its back. */
export function goldLoad(): Part {
  return group(ball(10, brass), gem(7, gold).at(0, 0, 8)).at(-13, 0, 32)
}

export function lumberLoad(): Part {
  return group(log(5, 38).at(-13, 0, 30), log(5, 34).at(-11, 0, 39))
}
