/** @import { Match } from '@tengen/client' */
/** @import { Child } from '../dom.js' */
import { h } from '../dom.js';
import { describeTerms, surprises, unusualTerms } from './terms.js';
import { disc, playerName } from './widgets.js';

/**
 * A match as one line of a list.
 * @param {Match} match
 * @param {Child[]} trailing
 */
export function matchRow(match, ...trailing) {
  const seats = /** @type {const} */ (['black', 'white']).map((side) => {
    const player = match[side];
    return player && h('span', {}, disc(side), playerName(player));
  });
  const isOpen = match.phase === 'PHASE_OPEN';
  const terms = [describeTerms(match), ...(isOpen ? [] : surprises(match))].join(' · ');
  return h(
    'li',
    { 'data-id': match.id },
    h('span', { class: 'size', 'aria-hidden': true }, match.boardSize),
    h('div', { class: 'grow' }, h('div', { class: 'pair' }, seats), h('small', {}, terms), isOpen && unusualTerms(match)),
    ...trailing,
  );
}
