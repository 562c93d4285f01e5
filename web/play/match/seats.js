/** @import { Color, Match } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { timeLeft } from '@tengen/client';
import { fill, h } from '../../dom.js';
import { option } from '../catalogue.js';
import { lowTime, millisLeft } from '../low-time.js';
import { tengen } from '../server.js';
import { disc, playerName } from '../widgets.js';
import { clockFace, count, side, word } from '../words.js';

/**
 * Both players, with their captures and clocks.
 * @param {Table} table
 */
export function seats(table) {
  return h('div', { class: 'seats' }, seat(table, 'COLOR_BLACK'), seat(table, 'COLOR_WHITE'));
}

/**
 * @param {Table} table
 * @param {Color} color
 */
function seat(table, color) {
  const who = h('div', { class: 'who' });
  const notes = h('small');
  const clock = h('div', { class: 'clock' });
  const element = h('section', { class: `card seat ${side(color)}`, 'aria-label': word(color) }, who, clock, notes);
  table.watch(() => {
    const { match } = table;
    const player = match[side(color)];
    const captures = (table.past ?? match)[side(color)]?.captures ?? 0;
    element.classList.toggle('to-move', match.phase === 'PHASE_PLAYING' && match.toMove === color);
    fill(
      who,
      disc(side(color)),
      player ? playerName(player.cpu ? { ...player, rank: cpuStrength(match) } : player) : h('span', { class: 'muted' }, 'Empty seat'),
    );
    fill(notes, count(captures, 'capture'), match.you?.color === color && ' · You', player?.away && h('b', { class: 'danger' }, ' · Away'));
  });
  table.tick(() => drawClock(clock, table.match, color));
  return element;
}

/**
 * The CPU's rank, with its level if it has a name. A match from before there were ranks has only a level.
 * @param {Match} match
 */
function cpuStrength({ cpuRank, cpuLevel }) {
  return cpuRank ? (option('cpuRank')?.values.find(({ value }) => value === cpuRank)?.name ?? cpuRank) : word(cpuLevel);
}

/**
 * @param {HTMLElement} element
 * @param {Match} match
 * @param {Color} color
 */
function drawClock(element, match, color) {
  if (match.score) {
    element.hidden = false;
    element.className = 'clock total';
    fill(element, h('b', {}, match.score[side(color)].total), h('small', {}, 'points'));
    return;
  }
  const left = match[side(color)]?.cpu ? null : timeLeft(match, color, tengen.now());
  element.hidden = !left;
  if (!left) return;
  const { byoyomi, canadian } = match.timeControl;
  const inOvertime = left.main === 0 && Boolean(byoyomi ?? canadian);
  const period = inOvertime ? '' : clockFace(left.period);
  const overtime =
    (byoyomi && (inOvertime ? count(left.periods, 'period') : `+ ${left.periods} × ${period}`)) ??
    (canadian && (inOvertime ? count(left.stones, 'move') : `+ ${period} / ${left.stones}`));
  element.className = millisLeft(match, color) < lowTime ? 'clock hurry' : 'clock';
  fill(element, h('b', {}, clockFace(inOvertime ? left.period : left.main)), overtime && h('small', {}, overtime));
}
