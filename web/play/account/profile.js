/** @import { Account, HistoryEntry } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { noteChallenge } from '../inbox.js';
import { matchRow } from '../match-row.js';
import { links, setTitle } from '../router.js';
import { tengen } from '../server.js';
import { button, dialog, field, form, pagedList } from '../widgets.js';
import { day, side } from '../words.js';
import { logIn } from './login.js';
import { settings } from './settings.js';

/** @type {import('../router.js').Page} */
export async function profilePage({ root, id, signal }) {
  const { account } = await tengen.getAccount({ id }, { signal });
  const kind = account.guest ? 'Guest' : account.bot ? 'Bot' : 'Player';
  const own = id === tengen.login?.account.id;
  const history = pagedList(async (pageToken) => {
    const { entries, nextPageToken } = await tengen.listHistory({ id, pageToken }, { signal });
    return { items: entries.map((entry) => historyRow(entry, id)), nextPageToken };
  }, 'No finished games yet.');
  setTitle(account.name);
  fill(
    root,
    h(
      'div',
      { class: 'narrow stack' },
      h(
        'section',
        { class: 'card stack' },
        h('div', {}, h('h1', {}, h('bdi', {}, account.name)), h('small', {}, `${kind} since ${day(account.createTime)}`)),
        record(account),
        h('div', { class: 'buttons loose' }, own ? settings(account) : button('Challenge', () => challenge(account), { class: 'primary' })),
      ),
      h('section', { class: 'card' }, h('h2', {}, 'History'), history),
    ),
  );
}

/** @param {Account} account */
function record({ rating, wins, losses, draws }) {
  if (!rating) return null;
  const figures = {
    Rank: rating.rank + (rating.provisional ? '?' : ''),
    Rating: `${Math.round(rating.value)} ± ${Math.round(rating.deviation)}`,
    'Rated wins': wins,
    Losses: losses,
    Draws: draws,
  };
  return h('dl', { class: 'facts' }, Object.entries(figures).map(([name, value]) => h('div', {}, h('dt', {}, name), h('dd', {}, value))));
}

/**
 * @param {HistoryEntry} entry
 * @param {string} accountId
 */
function historyRow({ match, ratingBefore, ratingAfter }, accountId) {
  const winner = match.result?.winner ?? 'COLOR_UNSPECIFIED';
  const outcome = winner === 'COLOR_UNSPECIFIED' ? '' : match[side(winner)]?.id === accountId ? 'Won' : 'Lost';
  const change = ratingBefore && ratingAfter && Math.round(ratingAfter.value - ratingBefore.value);
  return matchRow(
    match,
    h(
      'div',
      { class: 'outcome' },
      h('b', { class: outcome.toLowerCase() }, `${outcome} ${match.result?.text}`),
      h('small', {}, day(match.finishTime ?? match.createTime), change !== null && ` · ${change < 0 ? '' : '+'}${change}`),
    ),
    h('a', { class: 'button', href: links.match(match.id) }, 'Review'),
  );
}

/** @param {Account} opponent */
async function challenge(opponent) {
  if (!(await logIn())) return;
  const { game } = await tengen.getGame({ id: 'go' });
  const sizes = game.options.find((option) => option.id === 'boardSize')?.values ?? [];
  /** @param {Record<string, string>} values */
  async function send({ boardSize, time, rated }) {
    const timeControl = game.timeControls.find((preset) => preset.id === time)?.timeControl;
    const answer = await tengen.createChallenge({ opponentId: opponent.id, boardSize: Number(boardSize), timeControl, rated: Boolean(rated) });
    if (answer.challenge) noteChallenge(answer.challenge);
  }
  await dialog('Offer a game', (done) =>
    form(
      (values) => send(values).then(done),
      field('Board size', h('select', { name: 'boardSize' }, sizes.map(({ value, name }) => h('option', { value }, name)))),
      field('Clock', h('select', { name: 'time' }, h('option', { value: '' }, 'Standard'), game.timeControls.map(({ id, description }) => h('option', { value: id }, description)))),
      !opponent.guest && !tengen.login?.account.guest && h('label', { class: 'check' }, h('input', { type: 'checkbox', name: 'rated' }), 'Rated'),
      h('button', { class: 'primary' }, 'Send the challenge'),
    ),
  );
}
