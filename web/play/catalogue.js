// What this server offers. Every page waits for it, so the others may read it at once.
/** @import { Game, GetGameResponse, Rules } from '@tengen/client' */
import { tengen } from './server.js';

/** @type {GetGameResponse | undefined} */
let answer;
/** @type {Promise<unknown> | null} */
let loading = null;

export async function loadCatalogue() {
  if (answer) return;
  await (loading ??= tengen.getGame({ id: 'go' }).then((got) => (answer = got)).finally(() => (loading = null)));
}

/** @returns {Game} */
export function game() {
  if (!answer) throw new Error('The catalogue has not been read yet.');
  return answer.game;
}

/** Which ways in are open. */
export const waysIn = () => answer?.signIn ?? { signUp: false, guests: false, oidc: null };

/** @param {string} id */
export const option = (id) => answer?.game.options.find((candidate) => candidate.id === id);

/** @param {Rules} rules */
export const ruleSet = (rules) => answer?.game.ruleSets.find((candidate) => candidate.rules === rules);

/** @param {number} size */
export const boardLimits = (size) => answer?.game.boardSizes.find((candidate) => candidate.size === size);
