import * as presets from '@rtskit/texttag/presets'
import { expect, test } from './fixtures'
import { findColor } from './pixels'

test.beforeEach(({ page, site }) => page.goto(`${site}playground.html`))

test('every renderer draws the chosen style, and the code follows', async ({ page }) => {
  const code = page.getByLabel('Code')
  await page.getByRole('button', { name: 'gold', exact: true }).click()
  await page.getByLabel('fontSize').fill('40')
  await page.getByLabel('color').first().fill('#ff00ff')
  await page.getByLabel('Text', { exact: true }).fill("<b>it's")
  await expect(code).toContainText("...gold, fontSize: 40, color: '#ff00ff',")
  await expect(code).toContainText("tags.spawn('<b>it\\'s', unit, style)")
  for (const renderer of ['three', 'webgl', 'overlay', 'canvas']) {
    await page.getByLabel('Renderer').selectOption(renderer)
    await expect(code).toContainText(`from '@rtskit/texttag/${renderer}'`)
    const ink = async () => (await findColor(page, [255, 0, 255], page.locator('.show'))).count
    await expect.poll(ink).toBeGreaterThan(2000)
  }
})

test('every stock style, recipe and switch can be tried', async ({ page }) => {
  const names = await page.locator('.samples button').allTextContents()
  const styles = Object.entries(presets).flatMap(([name, style]) => ('color' in style ? name : []))
  expect(names).toEqual(expect.arrayContaining(styles))
  const code = page.getByLabel('Code')
  const controls = [page.locator('.samples button'), page.getByRole('checkbox')]
  for (const control of (await Promise.all(controls.map((each) => each.all()))).flat()) {
    const before = await code.textContent()
    await control.click()
    await expect(code).not.toHaveText(before)
  }
})

test('the slider reaches 100,000 labels, and the cost is shown', async ({ page }) => {
  await page.getByRole('button', { name: 'gold', exact: true }).click()
  await page.getByLabel('Labels', { exact: true }).press('End')
  await expect(page.getByLabel('Code')).toContainText('50,000 times a second')
  await expect(page.getByLabel('Labels on show')).toContainText(
    /Labels alive(100,000|9\d,\d{3})Spawn and advance\d+\.\d+ ms/,
  )
})
