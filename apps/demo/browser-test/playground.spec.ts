import * as presets from '@rtskit/texttag/presets'
import { expect, test } from './fixtures'
import { findColor } from './pixels'
import { countDifferences, holdTime, linkTo, playSteps } from './playground-page'

const magenta = [255, 0, 255]
const cheap = { renderer: 'canvas', count: 8 }
const stageOf = (page) => page.locator('.show')
const textOf = (page) => page.getByLabel('Text', { exact: true })

test('every renderer draws the chosen style, and the code follows', async ({ page, site }) => {
  await page.goto(`${site}playground.html`)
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
    const ink = async () => (await findColor(page, magenta, stageOf(page))).count
    await expect.poll(ink).toBeGreaterThan(2000)
  }
})

test('every stock style, recipe and switch can be tried and shared', async ({ page, site }) => {
  await page.goto(linkTo(site, { ...cheap, speed: 0, text: 'First' }))
  const names = await page.locator('.samples button').allTextContents()
  const styles = Object.entries(presets).flatMap(([name, style]) => ('color' in style ? name : []))
  expect(names).toEqual(expect.arrayContaining(styles))
  const code = page.getByLabel('Code')
  const switches = await page.locator('.check').allTextContents()
  const controls = [
    ...names.map((name) => page.getByRole('button', { name, exact: true })),
    // From the last one, because `permanent` hides switches below it.
    ...switches.reverse().map((name) => page.getByRole('checkbox', { name })),
  ]
  for (const control of controls) {
    const before = await code.textContent()
    await control.click()
    await expect(code).not.toHaveText(before)
  }
  for (const slider of await page.locator('section:has(h2)').getByRole('slider').all()) {
    await slider.press('End')
  }
  await page.getByLabel('combine with').selectOption('shake')
  await textOf(page).fill('<i>&#%+ ذهب')
  await expect(page).toHaveURL(/%3Ci%3E/)
  const written = await page.locator('pre').textContent()
  await page.reload()
  await expect(textOf(page)).toHaveValue('<i>&#%+ ذهب')
  const lines = (text) =>
    text
      .split('\n')
      .map((line) => line.split(/\W+/).sort().join())
      .sort()
  expect(lines(await page.locator('pre').textContent())).toEqual(lines(written))
})

test('the slider reaches 100,000 labels, and the cost is shown', async ({ page, site }) => {
  await page.goto(`${site}playground.html`)
  await page.getByRole('button', { name: 'gold', exact: true }).click()
  await page.getByLabel('Labels', { exact: true }).press('End')
  await expect(page.getByLabel('Code')).toContainText('hits: 100000, period: 2000')
  await expect(page.getByLabel('Labels on show')).toContainText(
    /Labels alive(100,000|9\d,\d{3})Spawn and advance\d+\.\d+ ms/,
  )
})

test('a bad address says what is wrong, and its text stays text', async ({ page, site }) => {
  const markup = '<img src=x onerror=alert(1)>'
  const cases = [
    [linkTo(site, cheap).slice(0, -9), 'it is damaged or cut short'],
    [`${site}playground.html#design=%E0%A4%A`, 'it is damaged or cut short'],
    [linkTo(site, null), 'it is damaged or cut short'],
    [linkTo(site, { count: 1e9 }), '"count" must be a number from 1 to 100000'],
    [linkTo(site, { preset: 'constructor' }), '"preset" must be one of gold, lumber'],
    [linkTo(site, { changes: { font: "'; alert(1)" } }), '"changes.font" must be one of'],
    [linkTo(site, { changes: { icon: {} } }), '"changes.icon.name" is missing'],
    [linkTo(site, { changes: { cone: { minSpeed: 9, maxSpeed: 1 } } }), 'style.cone.maxSpeed'],
    [linkTo(site, { [markup]: 1 }), `"${markup}" is not a setting`],
    [linkTo(site, { text: 'x'.repeat(9000) }), 'it has over 8000 characters'],
    [linkTo(site, { count: 100_000, speed: 0, preset: 'gold', changes: {} }), 'starts with 2,000'],
  ]
  await holdTime(page)
  for (const [address, message] of cases) {
    await page.goto(address)
    await expect(page.getByRole('alert')).toContainText(message)
    await expect(page.locator('img')).toHaveCount(0)
  }
  await page.goto(linkTo(site, { ...cheap, text: markup }))
  await expect(textOf(page)).toHaveValue(markup)
  await expect(page.getByRole('alert').or(page.locator('img'))).toHaveCount(0)
})

test('a typed number merges and formats as a number', async ({ page, site }) => {
  await holdTime(page)
  const picture = async (text, count, spawning) => {
    const changes = { fontSize: 40, permanent: true }
    await page.goto('about:blank')
    await page.goto(linkTo(site, { ...cheap, preset: 'gold', changes, text, count, spawning }))
    await playSteps(page, 2)
    return stageOf(page).screenshot()
  }
  const total = await picture('+4800', 1, {})
  for (const [text, format] of [
    ['1,200', true],
    [' +1200', false],
  ]) {
    const merged = await picture(text, 4, { merge: true, format })
    expect(await countDifferences(page, merged, total)).toBe(0)
  }
  expect(await countDifferences(page, await picture('+1200', 1, {}), total)).toBeGreaterThan(100)
})

test('each control changes what is drawn', async ({ page, site }) => {
  await holdTime(page)
  const changes = { fontSize: 30, color: '#ff00ff', animation: ['steady', null], cone: false }
  await page.goto(
    linkTo(site, { ...cheap, preset: 'gold', changes, text: '128', spread: 1.4, count: 40 }),
  )
  const picture = async () => {
    await playSteps(page, 0)
    return stageOf(page).screenshot()
  }
  const control = (name) => page.getByLabel(name, { exact: true })
  const tick = (name) => () => page.getByRole('checkbox', { name }).check()
  const choose = (name, value) => () => control(name).selectOption(value)
  const slide = (name, value) => () => control(name).fill(value)
  const steps = {
    gradient: tick('gradient'),
    italic: tick('italic'),
    align: choose('align', 'left'),
    cull: choose('cull', 'label'),
    font: choose('font', 'pixelDigits'),
    textScale: slide('textScale', '1.5'),
    scale: slide('scale', '0.7'),
    angle: slide('angle', '30'),
    combine: choose('combine with', 'squash'),
    distanceScale: tick('distanceScale'),
    stack: tick('stack'),
  }
  let before = await picture()
  for (const [name, step] of Object.entries(steps)) {
    await step()
    const after = await picture()
    expect(await countDifferences(page, before, after), name).toBeGreaterThan(100)
    before = after
  }
})

test('permanent labels stay in view', async ({ page, site }) => {
  await holdTime(page)
  const changes = { color: '#ff00ff', fontSize: 40, velocity: { x: 200, y: 200 } }
  await page.goto(linkTo(site, { ...cheap, changes, spawning: { drift: true }, speed: 2 }))
  await page.getByRole('checkbox', { name: 'permanent' }).check()
  await playSteps(page, 3)
  const settled = await findColor(page, magenta, stageOf(page))
  expect(settled.count).toBeGreaterThan(1000)
  await playSteps(page, 20)
  expect(await findColor(page, magenta, stageOf(page))).toEqual(settled)
})

test('Copy says that it copied, or that it could not', async ({ page, context, site }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.goto(linkTo(site, { ...cheap, speed: 0 }))
  const code = page.getByLabel('Code')
  const copied = () => page.evaluate(() => navigator.clipboard.readText())
  await page.getByRole('button', { name: 'Copy code' }).dblclick()
  await expect(code).toContainText('Copied the code.')
  expect(await copied()).toBe(await page.locator('pre').textContent())

  await textOf(page).fill('Ouch')
  await expect(code).not.toContainText('Copied')
  await page.getByRole('button', { name: 'Copy link' }).click()
  await expect(code).toContainText('Copied the link.')
  await expect(page).toHaveURL(await copied())

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed'))
  })
  await page.getByRole('button', { name: 'Copy code' }).click()
  await expect(code).toContainText('The browser refused. Select the code and copy it.')
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })

  test('everything fits, and the stage stays in view', async ({ page, site }) => {
    await page.goto(linkTo(site, { ...cheap, speed: 0 }))
    await page.getByRole('button', { name: 'Pixel art' }).tap()
    await page.getByRole('checkbox', { name: 'stack' }).tap()
    await expect(page.locator('pre')).toContainText('stack: unit')
    await page.getByRole('button', { name: 'Copy code' }).tap()
    await expect(stageOf(page)).toBeInViewport({ ratio: 0.99 })
    expect((await stageOf(page).boundingBox()).width).toBe(390)
    const tooWide = await page
      .locator('main *')
      .evaluateAll((all) => all.filter((one) => one.getBoundingClientRect().right > 390.5).length)
    expect(tooWide).toBe(0)
  })
})
