import type { Locator, Page } from '@playwright/test'

/** How many pixels of a screenshot have a colour, and where their middle is. */
export async function findColor(page: Page, color: number[], within?: Locator) {
  const picture = await (within ?? page).screenshot()
  return page.evaluate(
    async ([base64, color]) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` })
      await image.decode()
      const { width, height } = image
      const context = new OffscreenCanvas(width, height).getContext('2d')
      context.drawImage(image, 0, 0)
      const { data } = context.getImageData(0, 0, width, height)
      let [count, x, y] = [0, 0, 0]
      for (let i = 0; i < width * height; i++) {
        if (color.some((byte, channel) => Math.abs(data[i * 4 + channel] - byte) > 2)) continue
        count++
        x += i % width
        y += Math.floor(i / width)
      }
      return { count, x: x / count, y: y / count }
    },
    [picture.toString('base64'), color],
  )
}
