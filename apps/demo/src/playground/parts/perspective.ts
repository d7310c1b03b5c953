import type { Camera } from '@rtskit/texttag'

/** Looks along z from the origin, with y down. At a distance of 500, a unit is a pixel. */
export function perspectiveCamera(width: number, height: number): Camera {
  return {
    viewProjection: [1000 / width, 0, 0, 0, 0, -1000 / height, 0, 0, 0, 0, 1, 1, 0, 0, -2, 0],
    viewport: { x: 0, y: 0, width, height },
  }
}
