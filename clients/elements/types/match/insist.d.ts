import type { CallOptions } from '@tengen/client';
/**
 * Sends a call until the server has carried it out or refused it, however long it is out of
 * reach. The request must name the state that it was meant for, so that it cannot land in a later one.
 */
export declare function insist<Request, Answer>(call: (request: Request, options: CallOptions) => Promise<Answer>, request: Request): Promise<Answer>;
