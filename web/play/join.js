/** @import { Match } from '@tengen/client' */
import { logIn, requireAccount } from './account/login.js';
import { confirm } from './dialog.js';
import { preview } from './home/options.js';
import { go, isMatchShown, links, refresh } from './router.js';
import { tengen } from './server.js';
import { surprises, unusualTerms } from './terms.js';

/**
 * Takes the free seat of a match, once the player has a login that may, and has seen any surprising terms.
 * @param {Match} match
 * @param {string} [inviteCode]
 */
export async function join(match, inviteCode) {
  const { id, rated } = match;
  if (surprises(match).length > 0 && !(await confirm('Join on these terms?', { yes: 'Yes, join', detail: [unusualTerms(match), match.startPosition && preview(match.startPosition)] }))) return;
  if (!(await (rated ? requireAccount('A rated game needs an account.') : logIn()))) return;
  await tengen.joinMatch({ id, inviteCode });
  if (isMatchShown(id)) refresh();
  else go(links.match(id));
}
