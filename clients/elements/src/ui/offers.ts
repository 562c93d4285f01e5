// A player's search and challenges, with the buttons that answer them.
import type { Challenge, ChallengeResponse, Ticket } from '@tengen/client';
import { html, type TemplateResult } from 'lit';
import type { News } from '../server/player.js';
import { explain } from '../words/errors.js';
import { describeTerms, unusualTerms } from '../words/terms.js';
import { rankName } from '../words/words.js';
import { preview } from './match-row.js';
import type { Ui } from './ui.js';
import { button, isolated, when } from './widgets.js';

export function search(ui: Ui, ticket: Ticket): TemplateResult {
  const { t, tengen, player } = ui;
  return html`<span class="spinner"></span>
    <p>${t('offer.searching')}<small>${describeTerms(ui, ticket)}</small></p>
    ${button(t('offer.stop'), async () => player.offers.noteTicket((await tengen.cancelTicket({ id: ticket.id })).ticket))}`;
}

export function offer(ui: Ui, challenge: Challenge, extra?: unknown): TemplateResult {
  const { t, tengen, player } = ui;
  const { id, challenger, opponent, rematchOf, startPosition } = challenge;
  const answer = (call: (request: { id: string }) => Promise<ChallengeResponse>) => async () => player.offers.noteChallenge((await call({ id })).challenge ?? challenge, true);
  const isOwn = player.offers.isOwn(challenge);
  const words = isOwn
    ? t.rich(rematchOf ? 'offer.ownRematch' : 'offer.ownGame', { name: isolated(opponent.name) })
    : t.rich(rematchOf ? 'offer.rematch' : 'offer.game', { name: [isolated(challenger.name), challenger.rank && ` (${rankName(t, challenger.rank)})`] });
  const buttons = isOwn
    ? button(t('offer.withdraw'), answer(tengen.cancelChallenge))
    : [button(t('offer.accept'), answer(tengen.acceptChallenge), { look: 'primary' }), button(t('offer.decline'), answer(tengen.declineChallenge))];
  return html`<div class="grow">
      <p>${words}</p>
      <small>${describeTerms(ui, challenge)}</small>
      ${unusualTerms(ui, challenge)}
      ${when(!isOwn, () => startPosition && preview(t, startPosition))}
    </div>
    <div class="buttons loose">${extra}${buttons}</div>`;
}

/** Each piece of news is shown once, however many screens of a page hear it. */
const told = new WeakSet<News>();

/** Shows the news that nothing else on a screen would. */
export function toastNews(ui: Ui, news: News): void {
  if (told.has(news)) return;
  told.add(news);
  if (news.kind === 'searchLapsed') ui.toast(ui.t('offer.searchLapsed'));
  if (news.kind === 'searchStopped') ui.toast(ui.t('offer.searchStopped'));
  if (news.kind === 'declined') ui.toast(ui.t('offer.declined', { name: news.challenge.opponent.name }));
  if (news.kind === 'failed') ui.toast(explain(ui.t, news.error), news.error);
  if (news.kind === 'ready' && ui.player.isPlaying && !ui.player.isShown(news.matchId)) ui.toast(ui.t('offer.anotherBegan'));
}
