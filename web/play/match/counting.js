/** @import { MarkingChange, Match, Points, Score } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { fill, h } from '../../dom.js';
import { confirm } from '../dialog.js';
import { announce } from '../notices.js';
import { tengen } from '../server.js';
import { button, disc, enable } from '../widgets.js';
import { clockFace, other, shortLead, shortScore, side, somePoints, word } from '../words.js';
import { insist } from './insist.js';
import { resignButton } from './playing.js';

// Long enough to see that a marking has changed, and to stop a click that was meant for the one before.
const holdMillis = 2000;

/**
 * The controls while the players agree on the dead stones.
 * @param {Table} table
 */
export function countingControls(table) {
  const { id } = table;
  const agree = button('Confirm', () => table.act(insist(tengen.confirm, { id, markingVersion: table.match.scoring?.markingVersion })), { class: 'primary' });
  const disagree = button('', resume);
  const buttons = h('div', { class: 'buttons' }, agree, disagree, resignButton(table));
  const notes = h('div', { class: 'stack' });
  const deadline = h('small');
  /** @type {Match | undefined} */
  let seen;
  let change = '';
  let heldUntil = 0;

  async function resume() {
    const detail = 'Play cannot resume again. The server judges which stones are dead, and its count ends the game.';
    if (table.actions?.resume || (await confirm('Let the server decide?', { yes: 'Yes, let it decide', detail, signal: table.signal }))) {
      await table.act(tengen.resume({ id }));
    }
  }

  table.watch((event) => {
    const { match } = table;
    const before = seen;
    seen = match;
    if (match.phase !== 'PHASE_SCORING') return;
    if (match.scoring?.markingVersion !== before?.scoring?.markingVersion) {
      const edits = event?.marked?.color === 'COLOR_UNSPECIFIED' ? serversEdits(before, match) : match.scoring?.change;
      const own = Boolean(edits) && edits?.color === match.you?.color;
      if (!own && (before || edits)) heldUntil = performance.now() + holdMillis;
      // The viewer's own edit does not wipe out another's that they have had no time to see.
      if (!own || performance.now() > heldUntil) {
        table.remarked = own ? [] : (edits?.stones ?? []);
        change = edits && table.remarked.length > 0 ? describeChange(edits, match) : '';
        if (change) announce(change);
        queueMicrotask(() => table.redraw());
      }
    }
    buttons.hidden = !match.you;
    fill(disagree, table.actions?.resume ? 'Resume play' : 'Let the server decide');
    fill(notes, change && h('p', { class: 'prompt warning', id: 'change' }, change), progress(match));
  });
  table.tick(() => {
    const { phase, clock, you, scoring } = table.match;
    enable(agree, performance.now() >= heldUntil && !table.past && !(you && scoring?.[`${side(you.color)}Confirmed`]));
    const time = phase === 'PHASE_SCORING' && clock?.deadline;
    fill(deadline, time && `With no agreement, the server decides in ${clockFace(Date.parse(time) - tengen.now())}.`);
  });
  return [buttons, notes, deadline];
}

/**
 * What a judgement that came late has changed. Only the players' edits are told by the server.
 * @type {(before: Match | undefined, after: Match) => MarkingChange | null}
 */
function serversEdits(before, { scoring }) {
  if (!before?.score || !scoring) return null;
  return { color: 'COLOR_UNSPECIFIED', stones: scoring.deadStones, blackLeadBefore: before.score.black.total - before.score.white.total };
}

/** @type {(edits: MarkingChange, match: Match) => string} */
function describeChange({ color, stones, blackLeadBefore }, { scoring, score }) {
  const dead = stones.filter((point) => scoring?.deadStones.includes(point));
  const alive = stones.filter((point) => !dead.includes(point));
  const edits = [dead.length > 0 && `${somePoints(dead)} dead`, alive.length > 0 && `${somePoints(alive)} alive`].filter(Boolean);
  const counts = score ? `: ${shortLead(blackLeadBefore)} became ${shortScore(score)}` : '';
  return `${color === 'COLOR_UNSPECIFIED' ? 'The server' : word(color)} marked ${edits.join(' and ')}${counts}.`;
}

/** @param {Match} match */
function progress({ scoring, score, you }) {
  if (!scoring || !score) return [];
  const agreed = [scoring.blackConfirmed && 'Black', scoring.whiteConfirmed && 'White'].filter(Boolean);
  const waiting = you && scoring[`${side(you.color)}Confirmed`] && ` Waiting for ${word(other(you.color))}.`;
  return [
    !scoring.judged && h('p', { class: 'prompt', id: 'unjudged' }, 'The server has not yet judged which stones are dead, so this count may be far off.'),
    scoring.unsealedPoints.length > 0 && h('p', { class: 'prompt' }, `A border is still open at ${somePoints(scoring.unsealedPoints)}. Resume play to close it.`),
    agreed.length > 0 && h('p', { id: 'agreed' }, `${agreed.join(' and ')} confirmed this count.`, waiting),
    h('p', { class: 'muted' }, you ? 'Select a group to mark it dead or alive.' : 'The players are marking the dead stones.'),
    scoreTable(score),
    scoring.fromEarlier && h('small', {}, 'Play since the first count only showed which groups are dead, so it costs no points.'),
  ];
}

/**
 * Both scores, with the parts that the rules count.
 * @param {Score} score
 */
export function scoreTable({ black, white }) {
  /** @type {[keyof Points, string][]} */
  const parts = [
    ['territory', 'Territory'], ['stones', 'Stones'], ['prisoners', 'Prisoners'],
    ['komi', 'Komi'], ['compensation', 'Handicap'], ['total', 'Total'],
  ];
  return h(
    'table',
    { class: 'score', 'aria-label': 'Score' },
    h('thead', {}, h('tr', {}, h('td'), h('th', { scope: 'col' }, disc('black')), h('th', { scope: 'col' }, disc('white')))),
    h(
      'tbody',
      {},
      parts
        .filter(([part]) => black[part] || white[part] || part === 'total')
        .map(([part, name]) => h('tr', { class: part }, h('th', { scope: 'row' }, name), h('td', {}, black[part]), h('td', {}, white[part]))),
    ),
  );
}
