/**
 * What a command card shows: button states, error messages' keys, and whole cards.
 *
 * @module production-queue/hud
 */
export {
  type Command,
  type CommandCard,
  type CommandCardOptions,
  CommandCards,
} from './command-cards'
export { type CommandState, commandState, errorKey } from './verdicts'
