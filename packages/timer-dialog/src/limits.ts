/** How many timers there can be at once. */
export const maxTimers = 4_000_000

/** How many dialogs there can be at once. */
export const maxDialogs = 16_384

/** The shortest period, in ms. It limits how often a timer can expire in one step. */
export const minPeriod = 0.1

/** The greatest factor that a dialog's time can be multiplied by. */
export const maxSpeed = 1e6
