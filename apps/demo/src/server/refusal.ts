import { ErrorCode, ServerError } from '@colyseus/core'

/** Refuses a room or a seat. The page shows the message, and does not try again by itself. */
export class Refusal extends ServerError {
  constructor(message: string) {
    super(ErrorCode.AUTH_FAILED, message)
  }
}
