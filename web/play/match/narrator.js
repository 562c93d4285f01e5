/** @import { Event } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { announce, toast } from '../notices.js';
import { count, describeResult, word } from '../words.js';

/**
 * Tells a screen reader what happens in the match.
 * @param {Table} table
 */
export function narrate(table) {
  table.watch((event) => {
    if (!event) return;
    const text = describe(event);
    // A pass may be the one that ends play, which only the next event tells.
    const turnChanged = event.move ? event.move.point !== 'pass' : event.started ?? event.resumed ?? event.undone;
    // Nothing else on the page shows a refusal.
    if (event.undoDeclined && event.undoDeclined.color === table.match.you?.color) toast('Your opponent refused the undo.');
    else if (text) announce(turnChanged && table.isMyTurn && event.seq === table.match.version ? `${text} Your move.` : text);
  });
}

/** @param {Event} event */
function describe({ joined, started, move, counting, marked, confirmed, resumed, finished, undoRequested, undone, chat, presence, timedOut }) {
  const marking = counting ?? marked;
  if (move?.point === 'pass') return `${word(move.color)} passes.`;
  if (move) return `${word(move.color)} plays ${move.point}${move.captured.length ? ` and captures ${count(move.captured.length, 'stone')}` : ''}.`;
  if (joined) return `${joined.player.name} takes ${word(joined.color)}.`;
  if (started) return 'The game begins.';
  if (marking) {
    const { scoring, score } = marking;
    const dead = `${count(scoring.deadStones.length, 'stone')} marked dead`;
    return `${counting ? 'Counting begins' : 'The marking changed'}: ${dead}. Black ${score.black.total}, White ${score.white.total}.`;
  }
  if (confirmed) return `${word(confirmed.color)} confirms the count.`;
  if (resumed) return `${word(resumed.color)} resumes play.`;
  if (finished) return `${describeResult(finished.result)}.`;
  if (undoRequested) return `${word(undoRequested.color)} asks to take back move ${undoRequested.moveNumber}.`;
  if (undone) return `The game goes back to move ${undone.position.moveCount}.`;
  if (chat && !chat.muted) return `${chat.senderName} says: ${chat.text}`;
  if (presence) return `${word(presence.color)} ${presence.away ? 'has left' : 'is back'}.`;
  if (timedOut) return `${word(timedOut.color)} ran out of time, and the CPU plays that turn.`;
  return '';
}
