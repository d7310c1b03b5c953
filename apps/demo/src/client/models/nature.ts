import { around, ball, column, cone, darkTeam, gem, group, type Part, team } from './kit'
import { darkWood, straw } from './palette'

// Scenery has no owner, so the owner's colour gives each copy its own shade.

export function pine(): Part {
  return group(
    column(7, 6, 22, darkWood, 4),
    cone(38, 50, darkTeam).at(0, 0, 18),
    cone(30, 46, { color: '#d8dcd8', team: true }).yaw(0.5).at(0, 0, 44),
    cone(20, 40, team).at(0, 0, 70),
  )
}

export function oak(): Part {
  return group(
    column(8, 5, 40, darkWood, 4),
    ball(34, team).scale(1, 1, 0.85).at(0, 0, 62),
    ball(21, darkTeam).at(19, -12, 44),
  )
}

export function stump(): Part {
  return group(column(11, 8, 9, darkWood, 5), column(6.5, 6.5, 10, straw, 5))
}

export function boulder(): Part {
  return group(ball(44, team).pitch(0.4).at(0, 0, 14), ball(24, darkTeam).at(26, -20, 6))
}

export function tuft(): Part {
  return around(3, (i) =>
    cone(3, 13 + i * 3, team, 3)
      .pitch(0.4)
      .at(2, 0, 0),
  )
}

export function flowers(): Part {
  return around(3, (i) => gem(3.2, team).at(6 + i * 4, 0, 5))
}
