/** The gold that the Gloom may spend on each wave, for each defender. */
export const budgets = [90, 200, 340, 520, 740, 980, 1250, 1600]

export const waveCount = budgets.length
