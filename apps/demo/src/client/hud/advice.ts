import { idleWorkers, soldiers } from '../input/selecting'
import type { Match } from '../match'

/** One hint for a new player, from how the base looks. */
export function nextStep(match: Match): string {
  const { mirror, welcome } = match
  const { food } = match.hud.value.resources
  const { hall, sett, farm, barr, shri, Ward } = welcome.names
  const lacks = (id: string): boolean =>
    ![...mirror.entities.values()].some(
      (entity) => entity.owner === welcome.player && mirror.typeOf(entity).id === id,
    )
  if (match.hud.value.outcome) return 'The night is over. Open the menu for the result.'
  if (idleWorkers(match).length > 0) {
    return 'A worker is idle. Press Z, then right-click a gold mine or a tree.'
  }
  if (
    match.hud.value.foodLimits &&
    food.cap - food.used < 2 &&
    food.cap < (welcome.ruleset.economy.foodCeiling || Infinity)
  ) {
    return `Food is short. Select a ${sett} and build a ${farm}.`
  }
  if (match.ownUnits((type) => type.gathers).length < 7) {
    return `Click your ${hall} and train more ${sett}s.`
  }
  if (lacks('barr')) return `Select a ${sett} and build a ${barr}, to train soldiers.`
  if (soldiers(match).length < 5)
    return `Train soldiers at the ${barr}, and keep them by the Beacon.`
  if (lacks('shri')) return `Build a ${shri} to call the ${Ward}, your hero.`
  return 'Press X for your army, then A and a click to fight your way somewhere.'
}
