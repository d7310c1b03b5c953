/**
 * What a command card shows: button states, error messages' keys, and whole cards.
 *
 * @module production-queue/hud
 */
export {
  type CommandCard,
  type CommandCardOptions,
  CommandCards,
} from './command-cards'
export type { Command } from './commands'
export { type CommandState, commandState, errorKey } from './verdicts'
