/** @import { Challenge, ChallengeResponse, Ticket } from '@tengen/client' */
import { byId, fill, h } from '../dom.js';
import { preview } from './home/options.js';
import { isOwn, isPlaying, noteChallenge, noteTicket, onPlayerChange, player } from './player.js';
import { links } from './router.js';
import { tengen } from './server.js';
import { describeTerms, unusualTerms } from './terms.js';
import { button, holdStill } from './widgets.js';

/**
 * Shows the player's search and oldest challenge at the foot of every page. In
 * the middle of a game they would cover its controls, so the inbox alone has them.
 */
export function showOffers() {
  const element = byId('offers');
  let shown = '';
  function draw() {
    const [first, ...others] = location.hash === links.inbox ? [] : player.challenges.values();
    const more = others.length > 0 && h('a', { href: links.inbox }, `${others.length} more`);
    element.hidden = isPlaying();
    fill(element, player.ticket && search(player.ticket), first && h('div', { class: 'notice', 'data-id': first.id }, offer(first, more)));
    const now = `${element.hidden} ${player.ticket?.id} ${first?.id}`;
    if (now !== shown) holdStill(element);
    shown = now;
  }
  onPlayerChange(draw);
  addEventListener('hashchange', draw);
  // The page gets room to scroll clear of them.
  new ResizeObserver(([{ contentRect }]) => document.documentElement.style.setProperty('--dock', `${contentRect.height}px`)).observe(byId('dock'));
}

/** @param {Ticket} ticket */
function search(ticket) {
  return h(
    'div',
    { class: 'notice', 'data-id': ticket.id },
    h('span', { class: 'spinner' }),
    h('p', {}, 'Looking for an opponent…', h('small', {}, describeTerms(ticket))),
    button('Stop', async () => noteTicket((await tengen.cancelTicket({ id: ticket.id })).ticket)),
  );
}

/**
 * An unanswered challenge, and the buttons that answer it.
 * @param {Challenge} challenge
 * @param {Node | false} [extra]
 */
export function offer(challenge, extra) {
  const { id, challenger, opponent, rematchOf } = challenge;
  const game = rematchOf ? 'a rematch' : 'a game';
  /** @param {(request: { id: string }) => Promise<ChallengeResponse>} call */
  const answer = (call) => async () => noteChallenge((await call({ id })).challenge ?? challenge, true);
  const own = isOwn(challenge);
  const words = own ? ['You offered ', h('bdi', {}, opponent.name), ` ${game}.`] : [h('bdi', {}, challenger.name), challenger.rank && ` (${challenger.rank})`, ` offers you ${game}.`];
  const buttons = own
    ? [button('Withdraw', answer(tengen.cancelChallenge))]
    : [button('Accept', answer(tengen.acceptChallenge), { class: 'primary' }), button('Decline', answer(tengen.declineChallenge))];
  return [
    h('div', { class: 'grow' }, h('p', {}, words), h('small', {}, describeTerms(challenge)), unusualTerms(challenge), !own && challenge.startPosition && preview(challenge.startPosition)),
    h('div', { class: 'buttons loose' }, extra, buttons),
  ];
}
