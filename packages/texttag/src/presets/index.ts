/**
 * Stock styles and animations, and labels for hits and resource gains.
 *
 * @module texttag/presets
 */
export { combine, shake } from './animations'
export { type CombatLabel, type CombatTextOptions, combatText, type Hit } from './combat-text'
export { type GainLabelOptions, gainLabel, type LabelledGain, warcraftLabels } from './gain-label'
export * from './styles'
