import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { search } from '../ui/offers.js';
import { button, holdStill, isolated, when } from '../ui/widgets.js';
import { explain } from '../words/errors.js';
import { describeResult, shortScore } from '../words/results.js';
import { colorName } from '../words/words.js';
import { claims } from './claims.js';
import { Counting } from './counting.js';
import { endControls } from './ending.js';
import type { Goban } from './goban.js';
import { pauseNotes } from './pause.js';
import { playControls } from './playing.js';
import type { Table } from './table.js';
import type { Talk } from './talk.js';
import { waitingControls } from './waiting.js';

/**
 * Says how the match stands, and offers what the viewer can do in this phase.
 * Within a phase the first row of buttons never moves: all that comes and goes is below it.
 */
export function controls(table: Table, board: Goban, talk: Talk): () => unknown {
  const { t, ui } = table;
  const element = createRef();
  const counting = new Counting(table);
  const drawTournament = tournamentLine(table);
  let shownPhase = table.match.phase;
  table.watch(() => {
    if (table.match.phase !== shownPhase) holdStill(element.value);
    shownPhase = table.match.phase;
  });

  function aside(): unknown {
    const { phase, moveCount, score } = table.match;
    if (board.aim) return button(t('move.playAt', { point: board.aim }), () => board.play(board.aim), { look: 'primary' });
    if (phase === 'PHASE_SCORING' && score) return html`<b id="margin">${shortScore(t, score)}</b>`;
    return when(phase === 'PHASE_PLAYING' && moveCount > 0, () => html`<small>${t('move.number', { move: moveCount + 1 })}</small>`);
  }

  function body(): unknown {
    const { phase } = table.match;
    if (phase === 'PHASE_OPEN') return waitingControls(table);
    if (phase === 'PHASE_PLAYING') return playControls(table, board);
    return phase === 'PHASE_SCORING' ? counting.render() : endControls(table);
  }

  return () => {
    const { match } = table;
    const { ticket } = ui.player.offers;
    return html`<div class="card stack controls" part="card controls" role="group" aria-labelledby="status" ${ref(element)} @click=${() => holdStill(element.value)}>
      <div class="head"><h2 id="status" part="status" class=${table.isMyTurn ? 'mine' : ''}>${headline(table)}</h2>${talk.renderUnread()}${aside()}</div>
      ${body()}
      <p class="problem" role="alert" id="refusal" .textContent=${table.refusal === null ? table.unplayed : explain(t, table.refusal)}></p>
      ${when(table.declined, () => html`<p class="prompt warning" id="declined">${table.declined}</p>`)}
      ${when(table.clock.isFrozen && match.clock?.deadline && !match.result, () => html`<p class="prompt warning" id="frozen">${t('clock.frozen')}</p>`)}
      ${pauseNotes(table)}
      ${claims(table)}
      ${ticket && html`<div class="prompt" id="search" part="search">${search(ui, ticket)}</div>`}
      <slot></slot>
      ${drawTournament()}
    </div>`;
  };
}

/** Names the tournament that a game belongs to, once its title has been read. */
function tournamentLine({ match, tengen, ui, t, signal }: Table): () => unknown {
  const { tournament: id, round } = match.arrangement?.labels ?? {};
  let title = t('match.tournament');
  // If this fails, the general word stays.
  if (id) tengen.getTournament({ id }, { signal }).then(({ tournament }) => ((title = tournament.name), ui.redraw()), () => {});
  return () =>
    when(id, () => {
      const text = t.rich('match.round', { title: isolated(title), round });
      return ui.links.tournament ? html`<a id="tournament-link" href=${ui.links.tournament(id)}>${text}</a>` : html`<p class="muted">${text}</p>`;
    });
}

export function headline({ match, isMyTurn, opponent, t }: Table): string {
  if (match.result) return describeResult(t, match.result);
  if (match.phase === 'PHASE_OPEN') return t(match.black && match.white ? 'status.notStarted' : match.you ? 'status.waiting' : 'status.seatFree');
  if (match.phase === 'PHASE_SCORING') return t('need.counting');
  if (match.pause?.paused) return t('status.paused');
  if (isMyTurn) return match.handicapStonesLeft ? t('status.place', { count: match.handicapStonesLeft }) : t('need.move');
  return opponent?.cpu ? t('status.cpuThinks') : t('status.toMove', { color: colorName(t, match.toMove) });
}
