import type { GameReview, RecordPlayer } from '@tengen/client';
import { html } from 'lit';
import { marked, numbered } from '#elements/board/marks.js';
import type { Side } from '#elements/board/view.js';
import { toggle } from '#elements/lobby/controls.js';
import { leadGraph } from '#elements/review/graph.js';
import { describeLoss, mistakeList } from '#elements/review/opinion.js';
import { stepper } from '#elements/review/stepper.js';
import { button, disc, download, playerName } from '#elements/ui/widgets.js';
import { describeLead } from '#elements/words/results.js';
import { describeHandicap } from '#elements/words/terms.js';
import { colorName, commas, day, dotted, pointName, sentences } from '#elements/words/words.js';
import { t } from '../language.js';
import { links } from '../links.js';
import { catalogue, tengen, ui } from '../ui.js';
import { afterLine, boardsOf } from './positions.js';

/** A review that is done, on a board of its own. */
export function viewer(review: GameReview, inviteCode: string, signal: AbortSignal): () => unknown {
  const { id, moves, blackLeads, mistakes } = review;
  const boards = boardsOf(review);
  let shown = mistakes[0]?.moveNumber ?? moves.length;
  /** The board after the better line, while that is shown in place of the move. */
  let lineRows: string[] | null = null;
  let showsTerritory = false;

  function show(moveNumber: number): void {
    shown = Math.max(0, Math.min(moves.length, moveNumber));
    lineRows = null;
    ui.redraw();
  }

  function jump(moveNumber: number): void {
    show(moveNumber);
    ui.notices.announce(dotted(caption(), verdict()));
  }

  async function toggleLine(): Promise<void> {
    const asked = shown;
    const rows = lineRows ? null : await afterLine(review, asked, boards[asked - 1], signal);
    if (shown !== asked) return;
    lineRows = rows;
    ui.notices.announce(verdict());
  }

  function caption(): string {
    const move = shown > 0 ? t('moves.caption', { move: shown, last: moves.length, point: pointName(t, moves[shown - 1].point) }) : t('moves.start');
    return dotted(move, describeLead(t, blackLeads[shown]));
  }

  function verdict(): string {
    if (shown === 0) return '';
    const move = moves[shown - 1];
    const [color, point] = [colorName(t, move.color), pointName(t, move.point)];
    if (lineRows) return t('viewer.line', { color, point, line: commas(t, move.line.map((each) => pointName(t, each))) });
    return move.betterPoint ? t('viewer.verdict', { color, loss: describeLoss(t, move.point, move) }) : t('viewer.noLoss', { color });
  }

  function board(): unknown {
    const move = shown > 0 ? moves[shown - 1] : undefined;
    const played = lineRows ? undefined : move;
    return html`<tengen-board readonly .rows=${lineRows ?? boards[shown]} .labels=${numbered((lineRows && move?.line) || [])} .lastMove=${played?.point}
      .marks=${marked('hint', [played?.betterPoint])} .ownership=${showsTerritory ? played?.ownership : undefined}></tengen-board>`;
  }

  const save = async (): Promise<void> => download(await tengen.exportReviewSgf({ id, inviteCode }, { signal }), `tengen-review-${id.slice(0, 8)}.sgf`);

  return () => html`<div class="match finished reviewed">
    ${board()}
    <div class="side">
      <section class="card stack review" aria-label=${t('moves.title')}>
        ${heading(review)}
        <p id="step">${caption()}</p>
        ${stepper(t, { shown, last: moves.length, spoken: dotted(caption(), verdict()), slide: show, step: (by) => jump(shown + by) })}
        <p id="verdict" class="muted">${verdict()}</p>
        <div class="buttons">
          ${button(t(lineRows ? 'review.back' : 'review.showLine'), toggleLine, { off: !moves[shown - 1]?.betterPoint })}${button(t('common.downloadSgf'), save)}
        </div>
        ${toggle('territory', t('viewer.territory'), showsTerritory, (on) => ((showsTerritory = on), ui.redraw()))}
        ${leadGraph(t, review, shown, show)}
      </section>
      <section class="card stack">
        <h2>${t('review.mistakes')}</h2>
        ${mistakes.length > 0 ? mistakeList(t, mistakes, jump) : html`<p>${t('viewer.noMistakes')}</p>`}
      </section>
      ${footnotes(review, inviteCode)}
    </div>
  </div>`;
}

function heading({ black, white, boardSize, rules, komi, handicap, result, date }: GameReview): unknown {
  const seat = ({ name, rank }: RecordPlayer, side: Side): unknown => html`<span>${disc(t, side)}${playerName(ui, { id: '', name: name || t(`color.${side}`), rank })}</span>`;
  const terms = dotted(`${boardSize}×${boardSize}`, catalogue.ruleSet(rules)?.name, t('terms.komi', { komi }), describeHandicap(t, handicap), result, date);
  return html`<div><h1 class="pair">${seat(black, 'black')}${seat(white, 'white')}</h1><small>${terms}</small></div>`;
}

function footnotes({ warnings, expireTime, matchId }: GameReview, inviteCode: string): unknown {
  return html`<small>
    ${sentences(t, ...warnings, t('viewer.keptUntil', { day: day(t, expireTime) }))}
    <a href=${matchId ? links.match(matchId, inviteCode) : links.review()}>${t(matchId ? 'viewer.toMatch' : 'viewer.another')}</a>
  </small>`;
}
