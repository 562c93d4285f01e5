// The player's unfinished games, and the way from one to the next.
import type { Match } from '@tengen/client';
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { every } from '#elements/server/follow.js';
import { byUrgency, need, opponentIn, other, side } from '#elements/server/needs.js';
import { standing } from '#elements/ui/match-row.js';
import { button, disc, when } from '#elements/ui/widgets.js';
import { describeTerms } from '#elements/words/terms.js';
import { setTitle } from './attention.js';
import { t } from './language.js';
import { links } from './links.js';
import type { Visit } from './router.js';
import { player, tengen, ui } from './ui.js';

/** When the player last looked at each game, and how far it had got then. */
const visits = new Map<string, { time: number; moveCount: number }>();

export function noteVisit({ id, moveCount }: Match): void {
  visits.set(id, { time: performance.now(), moveCount });
}

/**
 * A link that is there while some game waits for the player. One that they have looked at and skipped comes after all the others.
 * @param shownId The game that they are looking at.
 */
export function nextGameLink(shownId?: string): unknown {
  const skippedAt = ({ id, moveCount }: Match): number => (visits.get(id)?.moveCount === moveCount && visits.get(id)?.time) || 0;
  const [next] = byUrgency(player.matches.values())
    .filter((match) => match.id !== shownId && need(match))
    .sort((a, b) => skippedAt(a) - skippedAt(b));
  return next && html`<a class="button" id="next-game" href=${links.match(next.id)}>${t('games.next')}</a>`;
}

export async function gamesPage({ signal, show }: Visit): Promise<void> {
  setTitle(t('games.title'));
  // If this fails, the device's own clock serves.
  tengen.syncClock().catch(() => {});
  every(1000, () => ui.redraw(), signal);
  show(() => {
    const matches = byUrgency(player.matches.values());
    const { id } = player;
    return html`<div class="wide stack">
      <h1>${t('games.title')}</h1>
      <div class="buttons loose">
        ${id ? [nextGameLink(), html`<a class="button quiet" href=${links.player(id)}>${t('games.finished')}</a>`] : button(t('login.logIn'), () => ui.logIn())}
      </div>
      ${when(player.account && matches.length === 0, () => html`<p class="muted">${t('games.none')} <a href=${links.lobby}>${t('games.start')}</a></p>`)}
      <ul class="games">${repeat(matches, (match) => match.id, card)}</ul>
    </div>`;
  });
}

function card(match: Match): unknown {
  return html`<li data-id=${match.id}>
    <a class="card" href=${links.match(match.id)}>
      <tengen-board readonly bare aria-hidden="true" .rows=${match.board.rows} .lastMove=${match.lastMove}></tengen-board>
      <b class="who">${match.you && disc(t, side(other(match.you.color)))}<bdi class="name">${opponentIn(match)?.name ?? t('seat.empty')}</bdi></b>
      ${standing(ui, match)}
      <small>${describeTerms(ui, match)}</small>
    </a>
  </li>`;
}
