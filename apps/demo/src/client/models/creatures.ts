import {
  around,
  ball,
  box,
  column,
  cone,
  gem,
  glowing,
  group,
  Joint,
  type Paint,
  type Part,
  pair,
} from './kit'
import { darkWood, gloomlight, lamplight, leaf, plaster } from './palette'
import { legs } from './people'

const hide = '#7a45c0'
const darkHide = '#40266e'
const bone = '#e8d4ff'

function eyes(size: number, apart: number, paint: Paint = gloomlight): Part {
  return pair((side) => gem(size, paint).at(0, side * apart, 0))
}

function horns(length: number, apart: number): Part {
  return pair((side) =>
    cone(length / 4, length, bone, 4)
      .roll(-side * 0.5)
      .at(0, side * apart, 0),
  )
}

/** Heavy arms that hang from shoulders at `height`. */
function fists(height: number, apart: number, paint: Paint): Part {
  return pair((side) =>
    group(box(11, 11, height * 0.65, paint), ball(11, paint)).at(6, side * apart, height * 0.35),
  ).moves(Joint.arm, [0, 0, height])
}

export function gloomling(): Part {
  return group(
    legs(12, 7, 6, darkHide),
    ball(16, hide).at(0, 0, 24),
    eyes(4, 6).at(13, 0, 29),
    horns(15, 8).at(2, 0, 34),
    pair((side) =>
      cone(4, 20, bone, 4)
        .pitch(1.5)
        .at(4, side * 15, 20),
    ).moves(Joint.arm, [0, 0, 22]),
    cone(5, 20, darkHide, 4).pitch(-1.2).at(-11, 0, 18),
  )
}

export function spitter(): Part {
  const venom = glowing('#b6ff4d')
  return group(
    legs(12, 12, 4, darkHide).at(7, 0, 0),
    legs(12, 12, 4, darkHide, -1).at(-9, 0, 0),
    ball(14, hide).scale(1.3, 1, 0.75).at(0, 0, 17),
    ball(10, venom).at(-10, 0, 27),
    group(
      column(5, 4, 22, darkHide),
      column(4, 9, 10, hide).pitch(0.9).at(0, 0, 19),
      gem(5, venom).at(8, 0, 26),
    )
      .pitch(0.3)
      .at(9, 0, 20)
      .moves(Joint.arm, [9, 0, 20]),
  )
}

export function trickster(): Part {
  return group(
    cone(14, 36, '#b0409e', 5).pitch(Math.PI).at(0, 0, 42),
    ball(9, bone).at(1, 0, 48),
    eyes(2.8, 4).at(9, 0, 49),
    pair((side) =>
      group(cone(5, 20, darkHide, 4), gem(3.5, gloomlight).at(0, 0, 21))
        .roll(-side * 0.8)
        .at(0, side * 3, 52),
    ),
    pair((side) =>
      gem(4, gloomlight)
        .scale(3.6, 0.6, 1)
        .at(12, side * 16, 30),
    ).moves(Joint.arm, [0, 0, 38]),
  )
}

export function hulk(): Part {
  return group(
    legs(22, 13, 14, darkHide),
    ball(29, hide).scale(0.9, 1.1, 1).at(0, 0, 46),
    ball(12, darkHide).at(23, 0, 56),
    eyes(3.5, 5).at(33, 0, 59),
    horns(22, 8).at(22, 0, 62),
    around(4, () => cone(6, 24, gloomlight, 4).pitch(0.5).at(9, 0, 0))
      .pitch(-0.4)
      .at(-7, 0, 64),
    fists(58, 33, darkHide),
  )
}

export function wolf(): Part {
  const fur = '#a3a7b0'
  const darkFur = '#666a78'
  return group(
    legs(15, 5, 4.5, darkFur).at(11, 0, 0),
    legs(15, 5, 4.5, darkFur, -1).at(-13, 0, 0),
    box(34, 13, 13, fur).at(-2, 0, 14),
    ball(11, darkFur).at(9, 0, 23),
    group(
      box(12, 12, 11, fur),
      box(10, 6, 5, plaster).at(10, 0, 1),
      pair((side) => cone(3, 8, darkFur, 4).at(-2, side * 4, 10)),
      eyes(1.8, 4, lamplight).at(6, 0, 8),
    )
      .at(21, 0, 23)
      .moves(Joint.arm, [12, 0, 24]),
    gem(4, darkFur).scale(3, 1, 1).pitch(0.4).at(-26, 0, 27),
  )
}

export function troll(): Part {
  const flesh = '#8ea596'
  return group(
    legs(20, 11, 12, flesh),
    column(21, 18, 12, darkWood).at(0, 0, 16),
    ball(23, flesh).at(0, 0, 44),
    ball(18, leaf).scale(1, 1.3, 0.6).at(-5, 0, 60),
    ball(11, flesh).at(18, 0, 57),
    horns(11, 6).at(26, 0, 51),
    eyes(2.2, 4, lamplight).at(27, 0, 61),
    fists(52, 26, flesh),
    column(3, 9, 44, darkWood).pitch(0.9).at(8, -27, 18).moves(Joint.arm, [0, 0, 52]),
  )
}
