/** @import { Account, HistoryEntry } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { setTitle } from '../attention.js';
import { game } from '../catalogue.js';
import { confirm, dialog } from '../dialog.js';
import { poll } from '../follow.js';
import { gameOptions } from '../home/options.js';
import { matchRow } from '../match-row.js';
import { report } from '../moderation/reports.js';
import { attempt } from '../notices.js';
import { isStaff, noteChallenge, onPlayerChange, onResult } from '../player.js';
import { links } from '../router.js';
import { tengen } from '../server.js';
import { button, facts, form, pagedList } from '../widgets.js';
import { day, side } from '../words.js';
import { logIn } from './login.js';
import { ratingGraph } from './rating-graph.js';
import { settings } from './settings.js';

/** @type {import('../router.js').Page} */
export async function profilePage({ root, id, signal }) {
  let { account, blocked } = await tengen.getAccount({ id }, { signal });
  const own = id === tengen.login?.account.id;
  const summary = h('div', { class: 'stack' });
  const graph = h('div', { class: 'notes' });
  const actions = h('div', { class: 'buttons loose' });
  const history = pagedList(async (pageToken) => {
    const { entries, nextPageToken } = await tengen.listHistory({ id, pageToken }, { signal });
    return { items: entries.map((entry) => historyRow(entry, id)), nextPageToken };
  }, 'No finished games yet.');

  async function toggleBlock() {
    const detail = 'No challenge, pairing or chat of theirs will reach you, and they cannot join your matches. They are not told.';
    if (!(await logIn())) return;
    if (blocked) await tengen.unblockAccount({ id });
    else if (await confirm(`Block ${account.name}?`, { yes: 'Yes, block', detail })) await tengen.blockAccount({ id });
    await reread();
  }

  function draw() {
    const kind = account.guest ? 'Guest' : account.bot ? 'Bot' : 'Player';
    setTitle(account.name);
    fill(summary, h('div', {}, h('h1', {}, h('bdi', {}, account.name)), h('small', {}, `${kind} since ${day(account.createTime)}`, account.vacationEndTime && ` · On vacation until ${day(account.vacationEndTime)}`)), record(account));
    const toOthers = [
      !blocked && button('Challenge', () => challenge(account), { class: 'primary' }),
      button(blocked ? 'Unblock' : 'Block', toggleBlock),
      button('Report', () => report('this player', { accountId: id }), { class: 'quiet' }),
    ];
    fill(actions, own ? settings(account, reread) : toOthers, isStaff() && h('a', { class: 'button', href: own ? links.admin() : links.admin('accounts', id) }, own ? 'Admin' : 'Moderate'));
  }

  async function drawGraph() {
    if (account.rating) fill(graph, ratingGraph((await tengen.listRatings({ id }, { signal })).points));
  }

  async function reread() {
    const refreshed = history.refresh();
    ({ account, blocked } = await tengen.getAccount({ id }, { signal }));
    draw();
    await Promise.all([refreshed, drawGraph()]);
  }

  onPlayerChange(draw, signal);
  attempt(drawGraph);
  // A result reaches the history a moment after its game ends, which may be after this page is drawn.
  if (own) onResult(() => reread().catch(() => {}), signal);
  else poll(reread, signal);
  fill(root, h('div', { class: 'narrow stack' }, h('section', { class: 'card stack' }, summary, graph, actions), h('section', { class: 'card' }, h('h2', {}, 'History'), history.element)));
}

/** @param {Account} account */
export function record({ rating, wins, losses, draws }) {
  if (!rating) return null;
  return facts({
    Rank: rating.rank + (rating.provisional ? '?' : ''),
    Rating: `${Math.round(rating.value)} ± ${Math.round(rating.deviation)}`,
    'Rated wins': wins,
    Losses: losses,
    Draws: draws,
  });
}

/**
 * @param {HistoryEntry} entry
 * @param {string} accountId
 */
function historyRow({ match, ratingBefore, ratingAfter }, accountId) {
  const winner = match.result?.winner ?? 'COLOR_UNSPECIFIED';
  const outcome = match.annulled ? 'Annulled' : winner === 'COLOR_UNSPECIFIED' ? '' : match[side(winner)]?.id === accountId ? 'Won' : 'Lost';
  const change = match.annulled ? null : ratingBefore && ratingAfter && Math.round(ratingAfter.value - ratingBefore.value);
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
  const online = game().modes.find(({ mode }) => mode === 'MODE_ONLINE');
  if (!online || !(await logIn())) return;
  const options = gameOptions(online, { values: {} }, !opponent.guest && !tengen.login?.account.guest);
  async function send() {
    const answer = await tengen.createChallenge({ ...options.request(), autoHandicap: options.isAutomatic(), opponentId: opponent.id });
    if (answer.challenge) noteChallenge(answer.challenge, true);
  }
  await dialog('Offer a game', (done) => form(() => send().then(done), options.element, h('button', { class: 'primary' }, 'Send the challenge')));
}
