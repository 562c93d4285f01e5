/** @import { Color, Match, MatchResponse } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { preview } from '../home/options.js';
import { matchRow } from '../match-row.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { field, form, menu } from '../widgets.js';
import { count, describeResult } from '../words.js';
import { act } from './acts.js';
import { auditLog } from './audit.js';
import { chatOf } from './chat.js';

const winners = [
  { value: 'COLOR_UNSPECIFIED', name: 'No result' },
  { value: 'COLOR_BLACK', name: 'Black wins' },
  { value: 'COLOR_WHITE', name: 'White wins' },
];

/** @type {import('./page.js').Section} */
export async function gamesSection({ subject: id, signal }) {
  const finder = form(
    async ({ game }) => go(links.admin('games', /match\/([^?/]+)/.exec(game)?.[1] ?? game.trim())),
    h('div', { class: 'entry' }, h('input', { name: 'game', required: true, placeholder: 'A game’s link or id', 'aria-label': 'A game’s link or id' }), h('button', {}, 'Find')),
  );
  if (!id) return [finder];
  const card = h('section', { class: 'card stack', id: 'managed', 'aria-label': 'The game' });
  const audit = auditLog(id, signal);

  /** @param {MatchResponse} answer */
  function changed(answer) {
    draw(answer.match);
    audit.reload();
  }

  /** @param {Match} match */
  function draw(match) {
    const { result, annulled, moveCount } = match;
    const end = { subject: id, danger: true, fields: () => [field('Result', menu('winner', winners))] };
    const annul = { subject: id, danger: true, note: 'Its effect on both ratings is taken back. The players are told that it was annulled, but not why.' };
    fill(
      card,
      h('ul', { class: 'rows' }, matchRow(match, h('a', { class: 'button', href: links.match(id) }, 'Watch'))),
      preview(match),
      h('p', {}, `${result ? describeResult(result) : 'Unfinished'}, after ${count(moveCount, 'move')}. `, annulled && h('span', { class: 'tag warning' }, 'Annulled')),
      h(
        'div',
        { class: 'buttons loose' },
        !result && act('End the game', end, ({ winner, reason }) => tengen.endMatch({ id, winner: /** @type {Color} */ (winner), reason }), changed),
        result && !annulled && act('Annul', annul, ({ reason }) => tengen.annulMatch({ id, reason }), changed),
      ),
    );
  }

  draw((await tengen.inspectMatch({ id }, { signal })).match);
  return [finder, card, chatOf(id, 'CHANNEL_PLAYERS', signal, audit.reload), chatOf(id, 'CHANNEL_SPECTATORS', signal, audit.reload), audit.element];
}
