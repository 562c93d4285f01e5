/** @import { MatchResponse, PlayMoveRequest } from '@tengen/client' */
import { isUnreachable } from '../errors.js';
import { tengen } from '../server.js';

// The client's own pauses between tries grow to seconds, which a clock would be charged for.
const pauseMillis = 250;

/**
 * Sends a move until the server has played or refused it, however long it is out of reach.
 * @param {PlayMoveRequest} move
 * @returns {Promise<MatchResponse>}
 */
export async function sendMove(move) {
  const request = { ...move, requestId: String(crypto.getRandomValues(new Uint32Array(4))) };
  for (;;) {
    try {
      return await tengen.playMove(request, { retries: 1 });
    } catch (error) {
      if (!isUnreachable(error)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMillis));
  }
}
