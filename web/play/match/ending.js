/** @import { Table } from './table.js' */
import { h } from '../../dom.js';
import { noteChallenge } from '../inbox.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { button } from '../widgets.js';
import { scoreTable } from './counting.js';

/**
 * The controls of a finished match.
 * @param {Table} table
 */
export function endControls(table) {
  const { score, result, moveCount } = table.match;
  return [
    result?.reason === 'RESULT_REASON_ADJUDICATED' && h('p', { class: 'muted' }, 'The players did not agree, so the server judged the dead stones.'),
    score && scoreTable(score),
    h(
      'div',
      { class: 'buttons' },
      table.opponent && button('Rematch', () => rematch(table.id), { class: 'primary' }),
      moveCount > 0 && button('Download SGF', () => download(table)),
      h('a', { class: 'button', href: links.home }, 'Lobby'),
    ),
  ];
}

/** @param {string} id */
async function rematch(id) {
  const { challenge, match } = await tengen.rematch({ id });
  if (match) go(links.match(match.id));
  else if (challenge) noteChallenge(challenge);
}

/**
 * A plain link would carry no login, which a private match needs.
 * @param {Table} table
 */
async function download({ id, inviteCode }) {
  const href = URL.createObjectURL(await tengen.exportSgf({ id, inviteCode }));
  h('a', { href, download: `tengen-${id}.sgf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
