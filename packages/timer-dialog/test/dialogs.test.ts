import { describe, expect, it } from 'vitest'
import { formatCountdown } from '../src'
import { frame, setUp } from './setup'

describe('formatCountdown', () => {
  it.each([
    [1_800_000, '30:00'],
    [547_000, '09:07'],
    [64_000, '01:04'],
    [9000, '00:09'],
    [0, '00:00'],
    [1, '00:01'],
    [0.001, '00:01'],
    [59_001, '01:00'],
    [(0.1 + 0.2) * 10_000, '00:03'],
    [6_000_000, '100:00'],
  ])('writes %d ms as %s', (ms, text) => expect(formatCountdown(ms)).toBe(text))
})

describe('a dialog', () => {
  it('can be titled and shown as it is made, and is not made if that fails', () => {
    const { dialogs, changes } = setUp()
    expect(() => dialogs.create(null, { title: 7 })).toThrow('title must be a string')
    expect(() => dialogs.create(null, { displayed: 1 })).toThrow('displayed must be')
    dialogs.create(null, { title: 'Dawn', displayed: true })
    expect(dialogs.view(0)).toMatchObject([{ id: 1, title: 'Dawn' }])
    expect(changes).toHaveLength(1)
  })

  it('is hidden and called "Remaining" at first, and with no timer shows zero', () => {
    const { dialogs, changes } = setUp()
    const dialog = dialogs.create()
    expect([dialogs.view(0), dialog.isDisplayed(0), changes]).toEqual([[], false, []])
    dialog.display(true)
    expect(dialogs.view(0)).toEqual([
      { id: dialog.id, title: 'Remaining', time: '00:00', titleColor: null, timeColor: null },
    ])
  })

  it('resolves its title once, when it is stored', () => {
    const strings = { TRIGSTR_007: 'Hold out' }
    const { dialogs, countdown } = setUp({ resolveString: (text) => strings[text] })
    countdown(1000).dialog.setTitle('TRIGSTR_007')
    strings.TRIGSTR_007 = 'Changed'
    expect(dialogs.view(0)[0].title).toBe('Hold out')
  })

  it('has two clamped colours, each its own', () => {
    const { dialogs, countdown } = setUp()
    const { dialog } = countdown(1000)
    dialog.setTitleColor([300, -5, 10, 255])
    dialog.setTimeColor('#01020380')
    const colors = { titleColor: [255, 0, 10, 255], timeColor: [1, 2, 3, 128] }
    expect(dialogs.view(0)[0]).toMatchObject(colors)
    dialog.setTitleColor(null)
    expect(dialogs.view(0)[0]).toMatchObject({ ...colors, titleColor: null })
  })

  it('is shown per player, and counts as displayed only when everyone sees it', () => {
    const { dialogs, countdown } = setUp()
    const { dialog } = countdown(1000)
    const seen = () => [0, 2, 1500].map((player) => dialogs.view(player).length)
    expect([seen(), dialog.isDisplayed()]).toEqual([[1, 1, 1], true])
    dialog.display(false, 2)
    expect([seen(), dialog.isDisplayed(), dialog.isDisplayed(0)]).toEqual([[1, 0, 1], false, true])
    dialog.display(false)
    dialog.display(true, 1500)
    expect([seen(), dialog.isDisplayed()]).toEqual([[0, 0, 1], false])
  })

  it('never changes its timer', () => {
    const { timers, countdown, expiries } = setUp()
    const { dialog } = countdown(1000)
    const before = timers.snapshot()
    dialog.setSpeed(3)
    dialog.display(false)
    dialog.setRealTimeRemaining(10)
    dialog.destroy()
    expect(timers.snapshot()).toEqual(before)
    timers.advance(2000)
    expect(expiries).toEqual([['shown', 1000]])
  })

  it('follows pauses, restarts, periods and a change of timer', () => {
    const { timers, countdown, start, times } = setUp()
    const { timer, dialog } = countdown(5000)
    const after = (ms, act) => {
      act()
      timers.advance(ms)
      return times()[0]
    }
    expect(after(9000, () => timer.pause())).toBe('00:05')
    expect(after(1000, () => timer.resume())).toBe('00:04')
    expect(after(3500, () => timer.start(3000, { periodic: true }))).toBe('00:03')
    expect(after(0, () => dialog.setTimer(start('other', 61_000)))).toBe('01:01')
    expect(after(0, () => dialog.setTimer(null))).toBe('00:00')
  })

  it('outlives its timer, and never shows a newer one', () => {
    const { countdown, start, times, changes } = setUp()
    const { timer, dialog } = countdown(5000)
    timer.destroy()
    start('newer', 9000)
    expect([times(), dialog.timer, changes]).toEqual([['00:00'], undefined, [undefined]])
  })

  it('shows the remaining time multiplied by its speed', () => {
    const { timers, countdown, times } = setUp()
    const { timer, dialog } = countdown(10_000)
    dialog.setSpeed(60)
    expect(times()).toEqual(['10:00'])
    timers.advance(50)
    expect([times(), dialog.remaining, timer.remaining]).toEqual([['09:57'], 597_000, 9950])
    dialog.setSpeed(0)
    expect(times()).toEqual(['00:00'])
  })

  it('shows the longest time at the top speed in digits', () => {
    const { countdown, times } = setUp()
    countdown(4e12).dialog.setSpeed(1e6)
    expect(times()).toEqual(['66666666666666:40'])
  })

  it('can leave its timer and count down alone, to stay at zero and fire nothing', () => {
    const { timers, countdown, times, expiries } = setUp()
    const { timer, dialog } = countdown(60_000)
    dialog.setRealTimeRemaining(3000)
    timer.pause()
    timers.advance(1000)
    expect([times(), dialog.timer]).toEqual([['00:02'], undefined])
    timers.advance(9000)
    expect([times(), dialog.remaining, expiries]).toEqual([['00:00'], 0, []])
  })

  it("uses the host's formatter, with whole seconds", () => {
    const { countdown, times } = setUp({ formatTime: (ms) => `${ms / 1000} s` })
    countdown(1200)
    expect(times()).toEqual(['2 s'])
  })
})

describe('several dialogs', () => {
  it('come lowest slot first, and a stale handle never reaches the one that took its slot', () => {
    const { dialogs, countdown, times } = setUp()
    const [first] = [1000, 2000].map((ms) => countdown(ms).dialog)
    first.destroy()
    countdown(3000)
    expect(() => first.display(false)).toThrow('dialog 1 has been destroyed')
    expect([times(), dialogs.get(first.id)]).toEqual([['00:03', '00:02'], undefined])
    expect(dialogs.all().map(({ id }) => id)).toEqual([2, 3])
  })

  it('can show one timer', () => {
    const { dialogs, countdown, times } = setUp()
    const { timer } = countdown(1000)
    dialogs.create(timer).display(true)
    timer.start(7000)
    expect(times()).toEqual(['00:07', '00:07'])
  })
})

describe('a view', () => {
  it('changes, and is announced, once for each shown second', () => {
    const { timers, dialogs, countdown, changes } = setUp()
    countdown(10_000)
    const views = new Set([dialogs.view(0)])
    for (let step = 0; step < 900; step++) {
      timers.advance(frame)
      views.add(dialogs.view(0))
    }
    expect([views.size, changes.length]).toEqual([11, 10])
  })

  it('is the same frozen object after changes that show nothing new', () => {
    const { dialogs, countdown, changes } = setUp()
    const { timer, dialog } = countdown(10_000)
    dialog.setTimeColor('#ff0000')
    const view = dialogs.view(0)
    dialog.setTimeColor([999, 0, 0, 255])
    dialog.setTitle('Remaining')
    dialog.display(true)
    timer.start(9500)
    timer.pause()
    dialogs.create(timer).setTitle('Hidden')
    expect(dialogs.view(0)).toBe(view)
    expect([changes.length, Object.isFrozen(view), Object.isFrozen(view[0])]).toEqual([
      1,
      true,
      true,
    ])
  })

  it('keeps the entries that did not change', () => {
    const { dialogs, countdown } = setUp()
    countdown(1000)
    const { dialog } = countdown(1000)
    const before = dialogs.view(0)
    dialog.setTitle('New')
    expect(dialogs.view(0).map((entry, i) => entry === before[i])).toEqual([true, false])
  })

  it("is announced to its dialog's own viewers alone", () => {
    const { timers, dialogs, start, changes } = setUp()
    const dialog = dialogs.create(start('a', 5000))
    dialog.display(true, 3)
    const other = dialogs.view(1)
    timers.advance(2500)
    dialog.destroy()
    expect(changes).toEqual([3, 3, 3])
    expect(dialogs.view(1)).toBe(other)
  })

  it('is up to date inside an expiry and inside a change', () => {
    const { timers, dialogs, countdown, start, times } = setUp()
    countdown(10_000)
    start('midway', 4000)
    const seen = []
    timers.on('expired', () => seen.push(...times()))
    dialogs.on('change', () => seen.push(...times()))
    timers.advance(7000)
    expect(seen).toEqual(['00:06', '00:06', '00:03'])
  })

  it('stays committed when a listener throws', () => {
    const { dialogs, countdown } = setUp()
    const { dialog } = countdown(1000)
    dialogs.on('change', () => {
      throw new Error('from the host')
    })
    expect(() => dialog.setTitle('Kept')).toThrow('from the host')
    expect(dialogs.view(0)[0].title).toBe('Kept')
  })
})
