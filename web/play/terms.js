// A game's terms in words. What is usual comes from the catalogue.
/** @import { Challenge, Match, Ticket } from '@tengen/client' */
import { h } from '../dom.js';
import { option, ruleSet } from './catalogue.js';
import { tengen } from './server.js';
import { describeTime, word } from './words.js';

/** @param {Match | Challenge | Ticket} game */
export function describeTerms(game) {
  return [
    `${game.boardSize}×${game.boardSize}`,
    ruleSet(game.rules)?.name ?? word(game.rules),
    describeTime(game.timeControl),
    game.rated && 'Rated',
    'autoHandicap' in game && game.autoHandicap && 'Handicap by rating',
    'private' in game && game.private && 'Private',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** @param {Match} match */
export const describeFullTerms = (match) => [...new Set([describeTerms(match), `Komi ${match.komi}`, ...surprises(match)])].join(' · ');

/**
 * The terms that differ from those of an ordinary even game under the same rules.
 * @param {Match | Challenge} game
 */
export function surprises({ rules, komi, handicap, freeHandicap, koRule, startPosition, onTimeout, noPauses, noVacation }) {
  const usual = ruleSet(rules);
  return [
    handicap > 0 && `${freeHandicap ? 'Free handicap' : 'Handicap'} ${handicap}`,
    komi !== (handicap > 0 ? usual?.handicapKomi : usual?.komi) && `Komi ${komi}`,
    koRule !== usual?.koRule && option('koRule')?.values.find(({ value }) => value === koRule)?.name,
    startPosition && 'From a set position',
    onTimeout === 'TIMEOUT_ACTION_CPU_PLAYS' && 'The CPU plays late turns',
    noPauses && 'No pauses',
    noVacation && 'No vacation',
  ].filter((term) => typeof term === 'string');
}

/**
 * The colour that the viewer would have, if it is settled already.
 * @param {Match | Challenge} game
 */
function ownColor(game) {
  const id = tengen.login?.account.id;
  if (!('challenger' in game)) return game.phase !== 'PHASE_OPEN' || game.hostId === id ? '' : game.black ? 'White' : 'Black';
  if (game.color !== 'COLOR_BLACK' && game.color !== 'COLOR_WHITE') return '';
  return (game.color === 'COLOR_BLACK') === (game.challenger.id === id) ? 'Black' : 'White';
}

/**
 * Marks what a player should see before they agree to a game.
 * @param {Match | Challenge} game
 */
export function unusualTerms(game) {
  const color = ownColor(game);
  const terms = [...surprises(game), ...(color ? [`You play ${color}`] : [])];
  return terms.length > 0 && h('p', { class: 'tags' }, terms.map((term) => h('mark', { class: 'tag warning' }, term)));
}
