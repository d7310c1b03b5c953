// These functions run in the browser, so they can use nothing else in this module.

/** In the page: keeps what the worker sends, and presses pause on the frame that `pauseAt` names. */
export function overhear() {
  window.heard = []
  // If the test sent the key, it would arrive late on a slow machine.
  window.togglePause = () => dispatchEvent(new KeyboardEvent('keydown', { key: 'p' }))
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters)
      let onAnswer: () => void
      // The worker answers in order, and the page ignores a save for an unknown slot.
      window.answered = () => {
        this.postMessage({ kind: 'save', slot: 'probe' })
        return new Promise((resolve) => {
          onAnswer = resolve
        })
      }
      this.addEventListener('message', ({ data }) => {
        if (data.slot === 'probe') onAnswer()
        if (data.kind === 'saved') return
        window.heard.push({ ...data, labels: data.labels?.map((bytes) => [...bytes]) })
        if (!(data.tick >= window.pauseAt || data.hud?.outcome)) return
        window.pauseAt = undefined
        togglePause()
      })
    }
  }
}

/** Runs in the worker. It stops the clock, except for this many ms, which pass quickly. */
export function allowTime(ms: number) {
  self.now ??= performance.now()
  const end = self.now + ms
  performance.now = () => {
    self.now = Math.min(end, self.now + 250)
    return self.now
  }
}
