/**
 * Stock styles, and labels for resource gains.
 *
 * @module texttag/presets
 */
export { type CombatLabel, type CombatTextOptions, combatText, type Hit } from './combat-text'
export { type GainLabelOptions, gainLabel, type LabelledGain, warcraftLabels } from './gain-label'
export * from './styles'
