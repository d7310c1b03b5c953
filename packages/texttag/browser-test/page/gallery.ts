import { combat, combine, gold, lumber, manaBurn, miss, shake } from '../../src/presets'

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

/** Twelve hits on one enemy, 70 ms apart. */
function twelveHits(tags, at) {
  const hit = { ...combat, fontSize: 15, lifetime: 1300, shadow: false, outline: { width: 1.5 } }
  const critical = {
    ...hit,
    gradient: ['#fff3a0', 0xff5a00],
    italic: true,
    outline: { color: '#401000', width: 1.5 },
    animation: combine('pop', shake),
  }
  for (const damage of [31, 18, 47, 26, 52, 209, 12, 38, 44, 17, 1284, 63]) {
    tags.advance(70)
    if (damage < 100) tags.spawn(damage, at, hit, { stack: at })
    else tags.spawn(`${damage}!`, at, critical, { stack: at, scale: 1.2 + damage / 1600 })
  }
  tags.advance(150)
}

/** One of each kind of label, on a stage of 720 × 360. It needs the icon `coin` and the font `pixels`. */
export function gallery(tags) {
  twelveHits(tags, { x: 75, y: 330 })
  const show = (text, x, y, style, age = 0, options = {}) =>
    tags.update(tags.spawn(text, { x, y }, style, options), { age, paused: true })
  const large = { fontSize: 22 }
  const outlined = { ...large, shadow: false, outline: { width: 2 } }
  for (const age of [1700, 1250, 800, 350]) {
    show('+10', 190, 150, { ...gold, fontSize: 16, icon: { name: 'coin' } }, age)
    show('+7', 245, 160, { ...lumber, fontSize: 16 }, age)
  }
  show('Miss', 370, 45, { ...miss, ...large })
  show('-120', 370, 90, { ...manaBurn, ...outlined, outline: { color: '#fff', width: 1.5 } })
  const glow = { color: '#ffb000', offset: { x: 0, y: 0 }, blur: 10 }
  show('Level up', 370, 135, { ...large, color: '#fff6c8', shadow: glow })
  show('|cff5aa0ffAzure|r Keep|n|cff7be07b840|r / 1200', 590, 55, { fontSize: 18, markup: true })
  show('🔥 x3  ❄️  👨‍👩‍👧', 590, 125, { ...large, color: '#ffb070' })

  const heavy = {
    fontSize: 34,
    outline: { color: '#102050', width: 2.5 },
    shadow: { offset: { x: 2, y: -3 } },
  }
  show('SHATTER', 275, 215, { ...heavy, italic: true, gradient: ['#fff', '#40b0ff'] }, 0, {
    angle: -8,
  })
  const pixels = { font: 'pixels', fontSize: 15, outline: {}, shadow: false }
  show('-48', 440, 215, { ...pixels, color: 0xff5050 })
  show('+25', 505, 215, { ...pixels, color: 0x70f070, outline: false, shadow: {} })
  show('9076!', 625, 215, {
    ...pixels,
    fontSize: 30,
    gradient: ['#ff6', '#f60'],
    outline: false,
    shadow: { color: '#601000', offset: { y: -1 } },
  })

  const words = ['会心の一撃', '치명타', 'Промах', 'ضربة قاضية', 'פגיעה', 'चूक गया']
  const hues = ['#ffd76a', '#9ad8ff', '#ff9a8a', '#b8f08a', '#e0b0ff', '#8af0dc']
  for (const [i, word] of words.entries()) {
    const [x, y] = [250 + (i % 3) * 180, 285 + Math.floor(i / 3) * 42]
    show(word, x, y, { ...outlined, color: hues[i] })
  }
}
