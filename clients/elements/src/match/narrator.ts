import type { Event, Match } from '@tengen/client';
import { other } from '../server/needs.js';
import { describeResult } from '../words/results.js';
import { colorName, sentences, type Words } from '../words/words.js';
import { describePause } from './pause.js';
import { describePass, describeResumption } from './playing.js';
import type { Table } from './table.js';

/** Tells a screen reader what happens in the match, and the viewer of a refusal, which nothing else would show. */
export function narrate(table: Table): void {
  const { t, ui } = table;
  const say = (...parts: (string | false | undefined)[]): void => ui.notices.announce(sentences(t, ...parts));
  // The screen may open after a move, such as the CPU's first.
  const { phase, lastMove, toMove, handicapStonesLeft } = table.match;
  if (phase === 'PHASE_PLAYING') {
    const color = colorName(t, handicapStonesLeft ? toMove : other(toMove));
    say(lastMove && lastMove !== 'pass' ? t('say.move', { color, point: lastMove }) : describePass(table), table.isMyTurn && t('say.yourMove'));
  }
  let pauseAskedBy = table.match.pause?.askedBy;
  table.watch((event) => {
    const declined = event && describeDeclined(t, event, table.match, pauseAskedBy);
    pauseAskedBy = table.match.pause?.askedBy;
    if (!event) return;
    // Only the newest event has actions, so a pass that ends play is not followed by "Your move".
    const isMyTurn = Boolean(event.actions?.move && (event.move ?? event.started ?? event.resumed ?? event.undone));
    if (declined) say((table.declined = declined));
    else if (event.pause) say(describePause(table));
    else say(event.resumed ? describeResumption(table) : describe(t, event), isMyTurn && t('say.yourMove'), isMyTurn && event.actions?.passEndsPlay && t('play.passEnds'));
  });
}

function describeDeclined(t: Words, { undoDeclined, pause }: Event, { you }: Match, pauseAskedBy?: string): string {
  if (you && undoDeclined?.color === you.color) return t('undo.refused');
  return you && pause?.declined && pauseAskedBy === you.color ? t('pause.declined') : '';
}

function describe(t: Words, event: Event): string {
  const { joined, started, move, counting, marked, confirmed, finished, undoRequested, undone, chat, presence, timedOut, judgingPass, annulled } = event;
  const actor = move ?? joined ?? confirmed ?? undoRequested ?? presence ?? timedOut ?? judgingPass;
  const color = actor ? colorName(t, actor.color) : '';
  const marking = counting ?? marked;
  if (move?.point === 'pass') return t('say.pass', { color });
  if (move) return t(move.captured.length === 0 ? 'say.move' : move.suicide ? 'say.suicide' : 'say.capture', { color, point: move.point, count: move.captured.length });
  if (joined) return t('say.joined', { name: joined.player.name, color });
  if (started) return t('say.started');
  if (marking) {
    const { scoring, score } = marking;
    return sentences(t, counting && t('say.counting'), t('say.marking', { count: scoring.deadStones.length, black: score.black.total, white: score.white.total }));
  }
  if (confirmed) return t('count.confirmed', { color });
  if (finished) return t('say.result', { result: describeResult(t, finished.result) });
  if (undoRequested) return t('undo.asks', { color, move: undoRequested.moveNumber });
  if (undone) return t('say.undone', { move: undone.position.moveCount });
  if (chat?.text) return t('say.chat', { name: chat.senderName, text: chat.text });
  if (presence) return t(presence.away ? 'say.left' : 'say.back', { color });
  if (timedOut) return t('say.timedOut', { color });
  if (judgingPass) return t('say.judgingPass', { color });
  return annulled ? t('end.annulled') : '';
}
