/** The gold balance. */
export const PLAYER_STATE_RESOURCE_GOLD = 1
/** The lumber balance. */
export const PLAYER_STATE_RESOURCE_LUMBER = 2
/** Food made, including any above the ceiling. */
export const PLAYER_STATE_RESOURCE_FOOD_CAP = 4
/** Food used. */
export const PLAYER_STATE_RESOURCE_FOOD_USED = 5
/** The player's food ceiling; 0 for none. */
export const PLAYER_STATE_FOOD_CAP_CEILING = 6
/** 1 if killing the player's units pays bounty, else 0. */
export const PLAYER_STATE_GIVES_BOUNTY = 7
/** The percent of gold income that is kept. Setting it lasts until food used next changes. */
export const PLAYER_STATE_GOLD_UPKEEP_RATE = 13
/** The percent of lumber income that is kept. Setting it lasts until food used next changes. */
export const PLAYER_STATE_LUMBER_UPKEEP_RATE = 14
/** Gold income so far, before upkeep. */
export const PLAYER_STATE_GOLD_GATHERED = 15
/** Lumber income so far, before upkeep. */
export const PLAYER_STATE_LUMBER_GATHERED = 16

/** The `allied` flag of the source toward the other player. */
export const ALLIANCE_PASSIVE = 0
/** The `sharedVision` flag of the other player toward the source. */
export const ALLIANCE_SHARED_VISION = 5
/** The `sharedControl` flag of the other player toward the source. */
export const ALLIANCE_SHARED_CONTROL = 6
/** The `advancedControl` flag of the other player toward the source. */
export const ALLIANCE_SHARED_ADVANCED_CONTROL = 7
