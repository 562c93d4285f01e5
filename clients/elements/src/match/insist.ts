import type { CallOptions } from '@tengen/client';
import { isUnreachable } from '../words/errors.js';

// The client's own pauses between tries grow to seconds, which a clock would be charged for.
const pauseMillis = 250;

/**
 * Sends a call until the server has carried it out or refused it, however long it is out of
 * reach. The request must name the state that it was meant for, so that it cannot land in a later one.
 */
export async function insist<Request, Answer>(call: (request: Request, options: CallOptions) => Promise<Answer>, request: Request): Promise<Answer> {
  const once = { ...request, requestId: String(crypto.getRandomValues(new Uint32Array(4))) };
  for (;;) {
    try {
      return await call(once, { retries: 1 });
    } catch (error) {
      if (!isUnreachable(error)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMillis));
  }
}
