import { type CueName, cues } from '../src/client/sound/cues'
import { expect, test } from './fixtures'

test.use({ viewport: { width: 900, height: 560 } })

/** In the page: notes the pitches of every note that is played. */
function overhearNotes() {
  window.notes = []
  const { setValueAtTime, exponentialRampToValueAtTime } = AudioParam.prototype
  AudioParam.prototype.setValueAtTime = function (value, time) {
    this.from = value
    return setValueAtTime.call(this, value, time)
  }
  AudioParam.prototype.exponentialRampToValueAtTime = function (value, time) {
    if (this.from > 0) window.notes.push(`<${this.from},${value}>`)
    return exponentialRampToValueAtTime.call(this, value, time)
  }
}

test.beforeEach(({ page }) => page.addInitScript(overhearNotes))

test('orders, coins, hits and warnings are heard, unless muted', async ({ player, page }) => {
  const heard = async () => {
    const played = await page.evaluate(() => window.notes.splice(0).join(''))
    return (Object.keys(cues) as CueName[]).filter((name) =>
      played.includes(cues[name].notes.map(({ hertz }) => `<${hertz}>`).join('')),
    )
  }
  await player.begin()
  await player.play(10)
  expect(await heard()).toContain('coin')

  const [beacon] = player.all('beac')
  await player.press('x')
  await player.rightClick({ x: beacon.x, y: beacon.y + 200 })
  expect(await heard()).toEqual(['move'])
  await player.selectBuilding(player.own('hall')[0])
  for (let i = 0; i < 9; i++) await player.order('sett')
  await player.settle()
  expect(await heard()).toEqual(['work', 'refusal'])

  await player.lookAt({ x: beacon.x, y: beacon.y + 200 })
  await player.play(150)
  expect(await heard()).toEqual(expect.arrayContaining(['warning', 'hit', 'death']))

  await player.button('Mute').click()
  await player.press('x', 's')
  await player.play(20)
  expect(await heard()).toEqual([])
  await page.reload()
  await player.button('Begin').click()
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'true')
  await player.button('Mute').click()
  await expect.poll(heard).toContain('coin')
})

test('every cue can be heard, and does not clip', async ({ page, site }) => {
  await page.goto(`${site}online.html`)
  const peaks = await page.evaluate(async (cues) => {
    const { Synthesizer } = await import('/src/client/sound/synthesizer.ts')
    const peakOf = async (played) => {
      const context = new OfflineAudioContext(1, 88_200, 44_100)
      const synthesizer = new Synthesizer(context)
      for (const cue of played) synthesizer.play(cue)
      const samples = (await context.startRendering()).getChannelData(0)
      return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)
    }
    return Promise.all([...cues.map((cue) => [cue]), cues].map(peakOf))
  }, Object.values(cues))
  expect(Math.min(...peaks)).toBeGreaterThan(0.02)
  expect(Math.max(...peaks)).toBeLessThan(1)
})
