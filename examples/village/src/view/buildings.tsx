import { memo, type ReactNode } from 'react'
import { At, Box, House, Roof, Tree } from './shapes'

const plaster = '#fff3dc'
const timber = '#c98d52'
const rock = '#b9c3d1'
const tiles = '#dd6a4a'

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index)
}

function sawmill(level: number): ReactNode {
  return (
    <>
      <Tree at={[-28, -26, 0]} />
      <House at={[2, -10, 0]} size={[40, 28, 14 + level * 4]} color="#e2b47c" roof="#5c9a6b" />
      {upTo(level + 1).map((i) => (
        <Box
          key={i}
          at={[4, 16 + (i % 3) * 7, Math.floor(i / 3) * 5]}
          size={[34 - (i % 2) * 6, 5, 5]}
          color={timber}
        />
      ))}
    </>
  )
}

function quarry(level: number): ReactNode {
  return (
    <>
      <Box at={[0, 0, 0]} size={[68, 68, 1]} color="#ddd6c6" />
      <Box at={[-12, -16, 0]} size={[40, 32, 20 + level * 3]} color={rock} />
      <Box at={[-18, -20, 20 + level * 3]} size={[24, 20, 10]} color={rock} />
      <Box at={[19, -18, 0]} size={[22, 26, 13]} color={rock} />
      <Box at={[-20, 9, 0]} size={[24, 18, 10]} color={rock} />
      {upTo(level + 1).map((i) => (
        <Box
          key={i}
          at={[4 + (i % 3) * 11, 22, Math.floor(i / 3) * 8]}
          size={[9, 9, 8]}
          color="#eef1f5"
        />
      ))}
    </>
  )
}

function farm(level: number): ReactNode {
  return (
    <>
      <Box at={[0, 8, 0]} size={[70, 52, 1]} color="#a9794b" />
      <Box at={[-18, -26, 0]} size={[18, 18, 36]} color={plaster} />
      <Roof at={[-18, -26, 36]} size={[22, 22, 20]} color={tiles} />
      {upTo(level + 1).map((i) => (
        <Box key={i} at={[0, -11 + i * 8, 1]} size={[64, 5, 4]} color="#f6ce55" />
      ))}
      <At point={[-18, -16, 34]}>
        <g transform="skewY(26.6)">
          <path
            className="sails"
            d="M0 0V-25h7v19zH25v7H6zV25h-7V6zH-25v-7h19z"
            fill="#fffdf6"
            stroke="#8a5a34"
          />
        </g>
      </At>
    </>
  )
}

function barn(level: number): ReactNode {
  return (
    <>
      <House at={[-4, -8, 0]} size={[48, 36, 14 + level * 3]} color="#d9604c" roof="#7a879e" />
      {upTo(level).map((i) => (
        <Box
          key={i}
          at={[-22 + i * 12, 25, 0]}
          size={[8, 8, 8]}
          color={i % 2 ? '#f6ce55' : timber}
        />
      ))}
    </>
  )
}

function hall(level: number): ReactNode {
  const tower = 40 + level * 5
  return (
    <>
      <Box at={[0, 0, 0]} size={[70, 64, 2]} color="#e9dfc9" />
      <Box at={[-22, -14, 2]} size={[18, 18, tower]} color={plaster} />
      <Box at={[-22, -5, tower - 10]} size={[6, 0, 8]} color="#55708f" />
      <Roof at={[-22, -14, tower + 2]} size={[22, 22, 20]} color="#4f86b8" />
      <House at={[8, 0, 2]} size={[44, 34, 15 + level * 5]} color={plaster} roof={tiles} />
    </>
  )
}

function beacon(level: number): ReactNode {
  const top = 6 + level * 13
  return (
    <>
      <Box at={[0, 0, 0]} size={[44, 44, 6]} color={rock} />
      {upTo(level).map((i) => (
        <Box
          key={i}
          at={[0, 0, 6 + i * 13]}
          size={[26 - i * 2, 26 - i * 2, 13]}
          color={i % 2 ? tiles : plaster}
        />
      ))}
      <At point={[0, 0, top + 6]}>
        <circle className="glow" r={16 + level * 5} fill="#ffe68a" />
      </At>
      <Box at={[0, 0, top]} size={[11, 11, 13]} color="#ffd23f" />
      <Roof at={[0, 0, top + 13]} size={[15, 15, 12]} color={tiles} />
    </>
  )
}

/** For a building that has been added to the sheet, and has no drawing of its own. */
function cottage(level: number): ReactNode {
  return <House at={[0, 0, 0]} size={[36, 30, 14 + level * 4]} color={plaster} roof={tiles} />
}

const drawings: Record<string, typeof cottage> = { sawmill, quarry, farm, barn, hall, beacon }

/** A building at a level from 1, drawn around the origin. */
export const Building = memo(({ building, level }: { building: string; level: number }) =>
  (drawings[building] ?? cottage)(level),
)
