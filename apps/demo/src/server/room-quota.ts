import { Refusal } from './refusal'

/** The most rooms that one process keeps open. */
export interface RoomLimits {
  readonly maxRooms: number
  /** A room counts against the address that created it. Joining a room is not limited. */
  readonly maxRoomsPerAddress: number
}

/** Counts the open rooms of one process. */
export class RoomQuota {
  readonly #limits: RoomLimits
  /** The address that created each room, by room id. */
  readonly #creators = new Map<string, string>()

  constructor(limits: RoomLimits) {
    this.#limits = limits
  }

  /** Counts a new room, or throws if it would pass a limit. */
  claim(roomId: string, address: string): void {
    const { maxRooms, maxRoomsPerAddress } = this.#limits
    const creators = [...this.#creators.values()]
    if (creators.length >= maxRooms) throw new Refusal('This server is full. Try again later.')
    if (creators.filter((creator) => creator === address).length >= maxRoomsPerAddress) {
      throw new Refusal(
        `Your network has reached its limit of open rooms, which is ${maxRoomsPerAddress}. ` +
          'Join one of them, or try again in a few minutes.',
      )
    }
    this.#creators.set(roomId, address)
  }

  release(roomId: string): void {
    this.#creators.delete(roomId)
  }
}
