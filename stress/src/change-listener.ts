import { expectError } from './agree'

export interface ChangeSource {
  on(event: 'change', listener: () => void): unknown
  off(event: 'change', listener: () => void): unknown
}

export function whileListening(
  source: ChangeSource,
  listener: () => void,
  action: () => void,
): void {
  source.on('change', listener)
  try {
    action()
  } finally {
    source.off('change', listener)
  }
}

/** Restores a system, and checks that `change` is refused from the event that this emits. */
export function restoreWithListener(
  system: ChangeSource & { restore(snapshot: unknown): void },
  snapshot: unknown,
  change: () => void,
): void {
  whileListening(system, change, () => {
    expectError('A change during restore', /its own restore/, () => system.restore(snapshot))
  })
}
