/** @import { Challenge, ChallengeResponse, Ticket } from '@tengen/client' */
import { byId, fill, h } from '../dom.js';
import { inbox, isOwn, noteChallenge, noteTicket } from './inbox.js';
import { tengen } from './server.js';
import { button } from './widgets.js';
import { describeTerms } from './words.js';

/** Shows the player's search and unanswered challenges over every page. */
export function showOffers() {
  inbox.events.addEventListener('change', () => {
    fill(byId('offers'), inbox.ticket && search(inbox.ticket), [...inbox.challenges.values()].slice(0, 3).map(offer));
  });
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

/** @param {Challenge} challenge */
function offer(challenge) {
  const { id, challenger, opponent, rematchOf } = challenge;
  const game = rematchOf ? 'a rematch' : 'a game';
  /** @param {(request: { id: string }) => Promise<ChallengeResponse>} call */
  const answer = (call) => async () => noteChallenge((await call({ id })).challenge ?? challenge);
  const terms = h('small', {}, describeTerms(challenge));
  return h(
    'div',
    { class: 'notice', 'data-id': id },
    isOwn(challenge)
      ? [h('p', {}, 'You offered ', h('bdi', {}, opponent.name), ` ${game}.`, terms), button('Withdraw', answer(tengen.cancelChallenge))]
      : [
          h('p', {}, h('bdi', {}, challenger.name), ` offers you ${game}.`, terms),
          button('Accept', answer(tengen.acceptChallenge), { class: 'primary' }),
          button('Decline', answer(tengen.declineChallenge)),
        ],
  );
}
