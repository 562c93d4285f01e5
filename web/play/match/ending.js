/** @import { Table } from './table.js' */
import { h } from '../../dom.js';
import { download } from '../download.js';
import { noteChallenge } from '../player.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { button } from '../widgets.js';
import { scoreTable } from './counting.js';

/**
 * The controls of a finished match.
 * @param {Table} table
 */
export function endControls(table) {
  const { id, inviteCode } = table;
  const { score, result, moveCount, annulled, cpuFollows } = table.match;
  return [
    h(
      'div',
      { class: 'buttons' },
      table.opponent && button('Rematch', () => rematch(id), { class: 'primary' }),
      moveCount > 0 && button('Download SGF', async () => download(await tengen.exportSgf({ id, inviteCode }), `tengen-${id}.sgf`)),
      h('a', { class: 'button', href: links.home }, 'Lobby'),
    ),
    cpuFollows && table.opponent && h('p', { class: 'muted' }, 'The CPU follows your results: a rank up after a win, and a rank down after a loss.'),
    annulled && h('p', { class: 'prompt warning' }, 'A moderator annulled this game, so it counts for nothing.'),
    result?.reason === 'RESULT_REASON_ADJUDICATED' && h('p', { class: 'muted' }, 'The server judged the dead stones and made the count.'),
    score && h('details', {}, h('summary', {}, 'The count'), scoreTable(score)),
  ];
}

/** @param {string} id */
async function rematch(id) {
  const { challenge, match } = await tengen.rematch({ id });
  if (match) go(links.match(match.id));
  else if (challenge) noteChallenge(challenge, true);
}
