/** @import { Match } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { fill, h } from '../../dom.js';
import { tengen } from '../server.js';
import { button } from '../widgets.js';
import { moment, word } from '../words.js';

/**
 * The button that asks for a pause. It is seldom needed, so it stays out of the row under the board.
 * @param {Table} table
 */
export function pauseButton(table) {
  const element = button('Pause', () => table.act(tengen.pause({ id: table.id })), { class: 'quiet' });
  table.watch(() => (element.hidden = !table.actions?.pause || Boolean(table.match.pause)));
  return element;
}

/**
 * Says why a clock is stopped, and answers a request to stop or start it.
 * @param {Table} table
 */
export function pauseNotes(table) {
  const { id } = table;
  const element = h('div', { class: 'stack notes', id: 'pause' });
  const agree = () => table.act(tengen.pause({ id }));
  const playOn = () => table.act(tengen.unpause({ id }));
  table.watch(() => {
    const { match, actions } = table;
    const { pause, you } = match;
    const own = pause?.askedBy === you?.color;
    const label = pause?.paused ? 'Play on' : own ? 'Withdraw' : 'Decline';
    const effect = match.phase === 'PHASE_SCORING' ? 'The time for counting waits until then.' : 'Their clock is stopped.';
    const vacations = [match.black, match.white].map(
      (player) => player?.vacationEndTime && h('p', { class: 'prompt' }, h('bdi', {}, player.name), `is on vacation until ${moment(player.vacationEndTime)}. ${effect}`),
    );
    fill(
      element,
      pause && h('div', { class: 'prompt' }, h('p', {}, describePause(match)), actions?.pause && !pause.paused && button('Agree', agree, { class: 'primary' }), actions?.unpause && button(label, playOn)),
      vacations,
    );
  });
  return element;
}

/** @param {Match} match */
export function describePause({ pause, you }) {
  if (!pause) return 'Play goes on.';
  const asks = pause.askedBy === you?.color ? 'You have asked' : `${word(pause.askedBy)} asks`;
  if (!pause.paused) return `${asks} for a pause.`;
  const until = pause.endTime ? ` until ${moment(pause.endTime)} at the latest` : '';
  return `The game is paused${until}.${pause.askedBy === 'COLOR_UNSPECIFIED' ? '' : ` ${asks} to play on.`}`;
}
