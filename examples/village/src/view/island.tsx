import type { QueueView } from '@rtskit/production-queue'
import type { ReactNode } from 'react'
import type { Plot } from '../game/session'
import { Building } from './buildings'
import { At, Box, type Point, Tree } from './shapes'
import './island.css'

/** Where each building stands, from the back to the front. */
const places: Record<string, Point> = {
  beacon: [-108, -56, 0],
  hall: [0, -56, 0],
  sawmill: [-108, 56, 0],
  quarry: [108, -56, 0],
  farm: [0, 58, 0],
  barn: [108, 56, 0],
}

function trees(points: Point[]): ReactNode {
  return points.map((point) => <Tree key={point.join()} at={point} />)
}

const ground = (
  <>
    <Box at={[0, 0, -22]} size={[384, 274, 0]} color="#ffffff40" />
    <Box at={[0, 0, -22]} size={[358, 248, 6]} color="#f6e3b0" />
    <Box at={[0, 0, -16]} size={[330, 220, 11]} color="#b98a5c" />
    <Box at={[0, 0, -5]} size={[334, 224, 5]} color="#9bd078" />
    <Box at={[0, 0, 0]} size={[334, 14, 0]} color="#efdfb4" />
    <Box at={[-54, 0, 0]} size={[10, 150, 0]} color="#efdfb4" />
    <Box at={[54, 0, 0]} size={[10, 150, 0]} color="#efdfb4" />
    <Box at={[192, 0, -4]} size={[50, 16, 3]} color="#c98d52" />
    {trees([
      [-155, -98, 0],
      [-62, -100, 0],
      [-40, -102, 0],
      [58, -100, 0],
      [-156, 20, 0],
      [-156, 70, 0],
    ])}
  </>
)

const foreground = trees([
  [-152, 100, 0],
  [156, -98, 0],
  [-62, 102, 0],
  [158, 102, 0],
])

const emptyPlot = <path className="plot" d="M0-30 60 0 0 30-60 0z" />

const crane = (
  <At point={[34, -30, 0]}>
    <path d="M-6 2 0-66 6 2M8-66h-44M0-50l-16-16" fill="none" stroke="#8a5a34" strokeWidth="3" />
    <g className="load">
      <path d="M-32-66v20" stroke="#5b4630" />
      <rect x="-38" y="-46" width="12" height="8" rx="1" fill="#f0a93a" />
    </g>
  </At>
)

/** The picture of the village. A crane stands wherever a builder works. */
export function Island({ plots, queue }: { plots: readonly Plot[]; queue: QueueView }): ReactNode {
  return (
    <svg viewBox="-340 -215 680 400" role="img" aria-label="The village on its island">
      <path
        className="waves"
        d="M-290-110q8-7 16 0t16 0m380-30q8-7 16 0t16 0m80 60q8-7 16 0t16 0M-270 120q8-7 16 0t16 0m70 40q8-7 16 0t16 0m380-6q8-7 16 0t16 0"
      />
      {ground}
      {Object.entries(places).map(([building, point]) => {
        const level = plots.find((plot) => plot.building === building)?.level ?? 0
        const hasWork = queue.items.some((job) => job.type === building && job.state === 'working')
        return (
          <At key={building} point={point}>
            {level > 0 ? <Building building={building} level={level} /> : emptyPlot}
            {hasWork && crane}
          </At>
        )
      })}
      {foreground}
    </svg>
  )
}
