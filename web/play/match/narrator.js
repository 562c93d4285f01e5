/** @import { Event } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { announce, toast } from '../notices.js';
import { count, describeResult, other, word } from '../words.js';
import { describePause } from './pause.js';
import { describePass, describeResumption } from './playing.js';

/**
 * Tells a screen reader what happens in the match.
 * @param {Table} table
 */
export function narrate(table) {
  // The page may open after a move, such as the CPU's first.
  const { phase, lastMove, toMove, handicapStonesLeft } = table.match;
  if (phase === 'PHASE_PLAYING') {
    const mover = word(handicapStonesLeft ? toMove : other(toMove));
    say(lastMove && lastMove !== 'pass' ? `${mover} plays ${lastMove}.` : describePass(table), table.isMyTurn && 'Your move.');
  }
  table.watch((event) => {
    if (!event) return;
    // Only the newest event has actions, so a pass that ends play is not followed by "Your move".
    const isMyTurn = Boolean(event.actions?.move && (event.move ?? event.started ?? event.resumed ?? event.undone));
    // Nothing else on the page shows a refusal.
    if (event.undoDeclined && event.undoDeclined.color === table.match.you?.color) toast('Your opponent refused the undo.');
    else if (event.pause) say(describePause(table.match));
    else say(event.resumed ? describeResumption(table.match) : describe(event), isMyTurn && 'Your move.', isMyTurn && event.actions?.passEndsPlay && 'If you pass too, play ends.');
  });
}

/** @param {(string | false | undefined)[]} sentences */
function say(...sentences) {
  const text = sentences.filter(Boolean).join(' ');
  if (text) announce(text);
}

/** @param {Event} event */
function describe({ joined, started, move, counting, marked, confirmed, finished, undoRequested, undone, chat, presence, timedOut, judgingPass, annulled }) {
  const marking = counting ?? marked;
  if (move?.point === 'pass') return `${word(move.color)} passes.`;
  if (move) {
    const taken = move.captured.length > 0 ? ` and ${move.suicide ? 'gives up' : 'captures'} ${count(move.captured.length, 'stone')}` : '';
    return `${word(move.color)} plays ${move.point}${taken}.`;
  }
  if (joined) return `${joined.player.name} takes ${word(joined.color)}.`;
  if (started) return 'The game begins.';
  if (marking) {
    const { scoring, score } = marking;
    return `${counting ? 'Counting begins: ' : ''}${count(scoring.deadStones.length, 'stone')} marked dead. Black ${score.black.total}, White ${score.white.total}.`;
  }
  if (confirmed) return `${word(confirmed.color)} confirms the count.`;
  if (finished) return `${describeResult(finished.result)}.`;
  if (undoRequested) return `${word(undoRequested.color)} asks to take back move ${undoRequested.moveNumber}.`;
  if (undone) return `The game goes back to move ${undone.position.moveCount}.`;
  if (chat?.text) return `${chat.senderName} says: ${chat.text}`;
  if (presence) return `${word(presence.color)} ${presence.away ? 'has left' : 'is back'}.`;
  if (timedOut) return `${word(timedOut.color)} ran out of time, and the CPU plays that turn.`;
  if (judgingPass) return `Play has stopped. The server is judging the board at ${word(judgingPass.color)}'s last pass.`;
  return annulled ? 'A moderator has annulled this game.' : '';
}
