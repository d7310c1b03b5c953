import type { Page } from '@playwright/test'

export const stageColor = [0x24, 0x40, 0x2f]

/** The address of the playground with a design. */
export function linkTo(site: string, design: unknown): string {
  return `${site}playground.html#${new URLSearchParams({ design: JSON.stringify(design) })}`
}

/** In each page that opens from now on, frames go on but their time stands still. */
export function holdTime(page: Page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame
    window.heldTime = 0
    window.requestAnimationFrame = (callback) => request(() => callback(window.heldTime))
  })
}

/** Moves the held time on by some steps of 250 ms, each with a frame of its own. */
export function playSteps(page: Page, steps: number) {
  return page.evaluate(async (steps) => {
    const frame = () => new Promise(requestAnimationFrame)
    await frame()
    await frame()
    await document.fonts.ready
    for (let step = 0; step < steps; step++) {
      window.heldTime += 250
      await frame()
    }
    await frame()
  }, steps)
}

/** How many pixels clearly differ between two screenshots of one size. */
export function countDifferences(page: Page, one: Buffer, other: Buffer) {
  return page.evaluate(
    async (pictures) => {
      const read = async (base64) => {
        const blob = await (await fetch(`data:image/png;base64,${base64}`)).blob()
        const image = await createImageBitmap(blob)
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')
        pen.drawImage(image, 0, 0)
        return pen.getImageData(0, 0, image.width, image.height).data
      }
      const [a, b] = await Promise.all(pictures.map(read))
      let count = 0
      for (let i = 0; i < a.length; i += 4) {
        if ([0, 1, 2].some((channel) => Math.abs(a[i + channel] - b[i + channel]) > 16)) count++
      }
      return count
    },
    [one, other].map((picture) => picture.toString('base64')),
  )
}
