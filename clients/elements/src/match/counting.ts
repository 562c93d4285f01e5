import type { Event, MarkingChange, Match, Score } from '@tengen/client';
import { html, nothing } from 'lit';
import { other, side } from '../server/needs.js';
import { button, disc, when } from '../ui/widgets.js';
import { shortLead, shortScore } from '../words/results.js';
import { clockTime, colorName, sentences, somePoints, type Words } from '../words/words.js';
import { insist } from './insist.js';
import { resignButton } from './playing.js';
import type { Table } from './table.js';

// Long enough to see that a marking has changed, and to stop a click that was meant for the one before.
const holdMillis = 2000;

/** The controls while the players agree on the dead stones. */
export class Counting {
  readonly #table: Table;
  #seen?: Match;
  #change = '';
  #heldUntil = 0;

  constructor(table: Table) {
    this.#table = table;
    table.watch((event) => this.#noticeChange(event));
  }

  #noticeChange(event?: Event): void {
    const table = this.#table;
    const { match } = table;
    const before = this.#seen;
    this.#seen = match;
    if (match.phase !== 'PHASE_SCORING' || match.scoring?.markingVersion === before?.scoring?.markingVersion) return;
    const edits = event?.marked?.color === 'COLOR_UNSPECIFIED' ? serversEdits(before, match) : match.scoring?.change;
    const isOwn = Boolean(edits) && edits?.color === match.you?.color;
    if (!isOwn && (before || edits)) this.#heldUntil = performance.now() + holdMillis;
    // The viewer's own edit does not wipe out another's that they have had no time to see.
    if (isOwn && performance.now() <= this.#heldUntil) return;
    table.remarked = isOwn ? [] : (edits?.stones ?? []);
    this.#change = edits && table.remarked.length > 0 ? describeChange(table.t, edits, match) : '';
    table.ui.notices.announce(this.#change);
  }

  async #resume(): Promise<void> {
    const table = this.#table;
    const { id, tengen, ui, t } = table;
    const choices = { yes: t('count.decideYes'), detail: t('count.decideDetail'), stands: () => table.isIn('PHASE_SCORING') };
    if (table.actions?.resume || (await ui.dialogs.confirm(t('count.decideQuestion'), choices))) await table.act(tengen.resume({ id }));
  }

  render(): unknown {
    const table = this.#table;
    const { id, match, tengen, t } = table;
    const { clock, you, scoring } = match;
    // It confirms the marking that was drawn with it, so never one that the viewer has not seen.
    const agree = (): Promise<void> => table.act(insist(tengen.confirm, { id, markingVersion: scoring?.markingVersion }));
    const isHeld = performance.now() < this.#heldUntil || table.past !== null || Boolean(you && scoring?.[`${side(you.color)}Confirmed`]);
    return html`${you &&
      html`<div class="buttons">
        ${button(t('count.confirm'), agree, { look: 'primary', off: isHeld })}
        ${button(t(table.actions?.resume ? 'count.resume' : 'count.decide'), () => this.#resume())}
        ${resignButton(table)}
      </div>`}
      ${when(this.#change, () => html`<p class="prompt warning" id="change">${this.#change}</p>`)}
      ${progress(t, match)}
      ${clock?.deadline && html`<small>${t('count.deadline', { time: clockTime(t, Date.parse(clock.deadline) - table.clock.now()) })}</small>`}`;
  }
}

/** What a judgement that came late has changed. Only the players' edits are told by the server. */
function serversEdits(before: Match | undefined, { scoring }: Match): MarkingChange | null {
  if (!before?.score || !scoring) return null;
  return { color: 'COLOR_UNSPECIFIED', stones: scoring.deadStones, blackLeadBefore: before.score.black.total - before.score.white.total };
}

function describeChange(t: Words, { color, stones, blackLeadBefore }: MarkingChange, { scoring, score }: Match): string {
  const dead = stones.filter((point) => scoring?.deadStones.includes(point));
  const alive = stones.filter((point) => !dead.includes(point));
  return t(alive.length === 0 ? 'count.markedDead' : dead.length === 0 ? 'count.markedAlive' : 'count.markedBoth', {
    who: color === 'COLOR_UNSPECIFIED' ? t('count.server') : colorName(t, color),
    dead: somePoints(t, dead),
    alive: somePoints(t, alive),
    before: shortLead(t, blackLeadBefore),
    after: score ? shortScore(t, score) : '',
  });
}

function progress(t: Words, { scoring, score, you }: Match): unknown {
  if (!scoring || !score) return nothing;
  const { judged, unsealedPoints, blackConfirmed, whiteConfirmed, fromEarlier } = scoring;
  const agreed = sentences(
    t,
    blackConfirmed && t('count.confirmed', { color: t('color.black') }),
    whiteConfirmed && t('count.confirmed', { color: t('color.white') }),
    you && scoring[`${side(you.color)}Confirmed`] && t('count.waitingFor', { color: colorName(t, other(you.color)) }),
  );
  return html`${when(!judged, () => html`<p class="prompt" id="unjudged">${t('count.unjudged')}</p>`)}
    ${when(unsealedPoints.length, () => html`<p class="prompt">${t('count.unsealed', { points: somePoints(t, unsealedPoints) })}</p>`)}
    ${when(agreed, () => html`<p id="agreed">${agreed}</p>`)}
    <p class="muted">${t(you ? 'count.howTo' : 'count.watching')}</p>
    ${scoreTable(t, score)}
    ${when(fromEarlier, () => html`<small>${t('count.fromEarlier')}</small>`)}`;
}

/** Both scores, with the parts that the rules count. */
export function scoreTable(t: Words, { black, white }: Score): unknown {
  const parts = (['territory', 'stones', 'prisoners', 'komi', 'compensation', 'total'] as const).filter((part) => black[part] || white[part] || part === 'total');
  return html`<table class="score" part="score" aria-label=${t('count.table')}>
    <thead><tr><td></td><th scope="col">${disc(t, 'black')}</th><th scope="col">${disc(t, 'white')}</th></tr></thead>
    <tbody>${parts.map((part) => html`<tr class=${part}><th scope="row">${t(`score.${part}`)}</th><td>${black[part]}</td><td>${white[part]}</td></tr>`)}</tbody>
  </table>`;
}
