import { combat, gold, lumber, manaBurn, miss } from '../../src/presets'

/** A gold coin, as an icon. */
export function coin() {
  const canvas = new OffscreenCanvas(64, 64)
  const context = canvas.getContext('2d')
  for (const [radius, color] of [
    [31, '#8a5a00'],
    [27, '#ffd21e'],
    [18, '#e0a400'],
    [14, '#ffe680'],
  ]) {
    context.fillStyle = color
    context.beginPath()
    context.arc(32, 32, radius, 0, 2 * Math.PI)
    context.fill()
  }
  return canvas
}

/** One of each kind of label, on a stage of 720 × 240. */
export function gallery(tags) {
  const show = (text, x, y, style, age = 0, options = {}) =>
    tags.update(tags.spawn(text, { x, y }, style, options), { age, paused: true })
  const large = { fontSize: 22 }
  const outlined = { ...large, shadow: false, outline: { width: 2 } }
  for (const age of [1700, 1250, 800, 350]) {
    show('+10', 60, 150, { ...gold, fontSize: 16, icon: { name: 'coin' } }, age)
    show('+7', 125, 160, { ...lumber, fontSize: 16 }, age)
  }
  for (const [i, damage] of [31, 18, 47, 26, 52].entries()) {
    const drift = { x: i % 2 ? 90 : -90, y: 190 }
    show(damage, 245, 135, combat, 820 - i * 130, { drift })
  }
  show('1284!', 245, 140, { ...combat, ...outlined, fontSize: 30, color: '#ff5a3c' }, 100)
  show('Miss', 385, 50, { ...miss, ...large })
  show('-120', 385, 95, { ...manaBurn, ...outlined, outline: { color: '#ffffff', width: 1.5 } })
  const glow = { color: '#ffb000', offset: { x: 0, y: 0 }, blur: 10 }
  show('Level up', 385, 140, { ...large, color: '#fff6c8', shadow: glow })
  show('|cff5aa0ffAzure|r Keep|n|cff7be07b840|r / 1200', 590, 55, { fontSize: 18, markup: true })
  show('🔥 x3  ❄️  👨‍👩‍👧', 590, 125, { ...large, color: '#ffb070' })
  const words = ['会心の一撃', '치명타', 'Промах', 'ضربة قاضية', 'פגיעה', 'चूक गया']
  const hues = ['#ffd76a', '#9ad8ff', '#ff9a8a', '#b8f08a', '#e0b0ff', '#8af0dc']
  for (const [i, word] of words.entries()) {
    show(word, 75 + i * 116, 205, { ...outlined, color: hues[i] })
  }
}
