// Moves tried on a finished game. The server plays each one, and keeps none.
/** @import { Table } from './table.js' */
import { fill, h } from '../../dom.js';
import { startFrom } from '../home/new-game.js';
import { announce } from '../notices.js';
import { tengen } from '../server.js';
import { sound } from '../sounds.js';
import { button } from '../widgets.js';
import { count, side, word } from '../words.js';

/**
 * Plays a stone or a pass on the position shown.
 * @param {Table} table
 * @param {string} point
 */
export async function tryMove(table, point) {
  const from = table.shown;
  const { board, toMove, koPoint, rules } = from;
  const { position, captured, suicide } = await tengen.play({ position: { board, toMove, koPoint }, point, rules }, { signal: table.signal });
  if (table.shown !== from) return;
  const taker = side(suicide ? position.toMove : toMove);
  const player = from[taker];
  const prisoners = player && { [taker]: { ...player, captures: player.captures + captured.length } };
  table.variation = [...table.variation, { ...from, ...position, ...prisoners, lastMove: point, scoring: null, score: null }];
  table.advice = {};
  table.redraw();
  sound(point === 'pass' ? 'pass' : 'stone');
  announce(`Variation: ${word(toMove)} ${point === 'pass' ? 'passes' : `plays ${point}`}.`);
}

/**
 * @param {Table} table
 * @param {import('./goban.js').Goban} board
 */
export function variationControls(table, board) {
  const caption = h('p', { id: 'variation', class: 'muted' });
  /** @param {number} length */
  function shorten(length) {
    table.variation = table.variation.slice(0, length);
    table.redraw();
    if (length === 0) board.focus();
  }
  const steps = [
    button('Take back', () => shorten(table.variation.length - 1)),
    button('Pass', () => tryMove(table, 'pass')),
    button('Back to the game', () => shorten(0)),
  ];
  const element = h('div', { class: 'stack' }, caption, h('div', { class: 'buttons' }, steps, button('Play from here', () => startFrom(table.shown))));
  table.watch(() => {
    const { length } = table.variation;
    element.hidden = !table.match.result;
    fill(caption, length ? `A variation of ${count(length, 'move')}. ${word(table.shown.toMove)} to play.` : 'Put a stone on the board to try a variation.');
    for (const step of steps) step.hidden = length === 0;
  });
  return element;
}
