/** @import { Actions, Color, Event, Match, MovePlayed, PlannedLine, Player } from './api.js' */

const columns = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';

/**
 * Names the point in column `x` of `board.rows[y]`.
 * @param {number} x
 * @param {number} y
 * @param {number} boardSize
 */
export function pointAt(x, y, boardSize) {
  return `${columns[x]}${boardSize - y}`;
}

/**
 * Finds a point such as `D4` in `board.rows`. Null for `pass`, or off the board.
 * @param {string} point
 * @param {number} boardSize
 */
export function locate(point, boardSize) {
  const x = columns.indexOf(point.charAt(0).toUpperCase());
  const y = boardSize - Number(point.slice(1));
  return x >= 0 && x < boardSize && y >= 0 && y < boardSize ? { x, y } : null;
}

/**
 * Returns the match after an event, and changes neither. It needs no rules of
 * the game, since an event says all that it did. An event that the match
 * already includes is ignored, so answers to calls can be mixed in.
 * @param {Match | null | undefined} match Nothing, before a stream's first event.
 * @param {Event} event
 * @returns {Match}
 */
export function applyEvent(match, event) {
  const whole = event.snapshot ?? event.created;
  if (whole && (!match || event.seq >= match.version)) return { ...whole, version: event.seq };
  if (!match) throw new TypeError('A match starts from a snapshot, or from event 1.');
  if (event.planned && match.you) return { ...match, you: { ...match.you, lines: event.planned.lines } };
  // A batch of events may end with a private one, which then brings the actions.
  if (!event.seq && event.actions && match.you && !match.you.actions) return { ...match, you: { ...match.you, actions: event.actions } };
  if (event.seq <= match.version) return match;
  // While events are being replayed, what the player may do is not known.
  const you = match.you && { ...match.you, actions: event.actions, unreadChat: unreadAfter(match, event), lines: linesAfter(match.you.lines, event) };
  const turnEnds = event.move ?? event.undone ?? event.counting ?? event.finished;
  const lapsed = turnEnds && { pause: null, deadlineNear: false };
  return { ...match, ...changes(match, event), ...lapsed, you, version: event.seq, clock: event.clock ?? match.clock };
}

/**
 * What the viewer may do at the server's time `now`. No event comes when the time
 * to claim or to adjudicate arrives, so `you.actions` alone would not tell.
 * Null for a spectator, and while events are being replayed.
 * @param {Pick<Match, 'you'>} match
 * @param {number} now
 * @returns {Actions | null}
 */
export function actionsAt({ you }, now) {
  if (!you?.actions) return null;
  const { claim, claimTime, adjudicate, adjudicateTime } = you.actions;
  /** @param {string | null} time */
  const hasCome = (time) => time !== null && Date.parse(time) <= now;
  return { ...you.actions, claim: claim || hasCome(claimTime), adjudicate: adjudicate || hasCome(adjudicateTime) };
}

/**
 * @param {Match} match
 * @param {Event} event
 * @returns {Partial<Match>}
 */
function changes(match, event) {
  const { joined, started, move, confirmed, resumed, finished, undone, presence } = event;
  const marking = event.counting ?? event.marked;
  if (joined) return { [seat(joined.color)]: joined.player };
  if (started) return { phase: 'PHASE_PLAYING', toMove: started.toMove, expireTime: null };
  if (move) return afterMove(match, move);
  if (marking) return { phase: 'PHASE_SCORING', scoring: marking.scoring, score: marking.score, undoRequest: null };
  if (confirmed && match.scoring) return { scoring: { ...match.scoring, [`${seat(confirmed.color)}Confirmed`]: true } };
  if (event.judged && match.scoring) return { scoring: { ...match.scoring, judged: true, ...event.judged } };
  if (resumed) {
    const { toMove, resumption } = resumed;
    return { phase: 'PHASE_PLAYING', toMove, resumption, scoring: null, score: null, koPoint: '' };
  }
  if (event.pause?.pause?.paused) return { pause: event.pause.pause, undoRequest: null, deadlineNear: false };
  if (event.pause) return { pause: event.pause.pause };
  if (event.vacation) return withPlayer(match, event.vacation.color, { vacationEndTime: event.vacation.endTime });
  if (event.deadlineNear) return { deadlineNear: true };
  if (event.annulled) return { annulled: true };
  if (event.undoRequested) return { undoRequest: event.undoRequested };
  if (event.undoDeclined) return { undoRequest: null };
  if (presence) return withPlayer(match, presence.color, { away: presence.away, claimTime: presence.claimTime });
  if (undone) {
    const { blackCaptures, whiteCaptures, ...position } = undone.position;
    return {
      ...position,
      ...withPlayer(match, 'COLOR_BLACK', { captures: blackCaptures }),
      ...withPlayer(match, 'COLOR_WHITE', { captures: whiteCaptures }),
      undoRequest: null,
    };
  }
  if (finished) {
    return {
      ...finished,
      ...withPlayer(match, 'COLOR_BLACK', { away: false, claimTime: null, vacationEndTime: null }),
      ...withPlayer(match, 'COLOR_WHITE', { away: false, claimTime: null, vacationEndTime: null }),
      phase: 'PHASE_FINISHED',
      finishTime: event.time,
      expireTime: null,
      undoRequest: null,
    };
  }
  return {};
}

/**
 * @param {Match} match
 * @param {MovePlayed} move
 * @returns {Partial<Match>}
 */
function afterMove(match, { color, point, captured, koPoint, moveNumber, suicide, handicapStonesLeft }) {
  const rows = match.board.rows.map((row) => [...row]);
  /** @type {(name: string, mark: string) => void} */
  const put = (name, mark) => {
    const at = locate(name, match.boardSize);
    if (at) rows[at.y][at.x] = mark;
  };
  put(point, color === 'COLOR_BLACK' ? 'X' : 'O');
  for (const stone of captured) put(stone, '.');
  const opponent = color === 'COLOR_BLACK' ? 'COLOR_WHITE' : 'COLOR_BLACK';
  const captor = suicide ? opponent : color;
  return {
    ...withPlayer(match, captor, { captures: (match[seat(captor)]?.captures ?? 0) + captured.length }),
    board: { rows: rows.map((row) => row.join('')) },
    toMove: handicapStonesLeft > 0 ? color : opponent,
    handicapStonesLeft,
    moveCount: moveNumber,
    lastMove: point,
    koPoint,
    undoRequest: null,
  };
}

/**
 * A line of the opponent's adds one, and a player who writes has read what came before.
 * @param {Match} match
 * @param {Event} event
 */
function unreadAfter(match, { chat }) {
  const unread = match.you?.unreadChat ?? 0;
  if (!match.you || chat?.channel !== 'CHANNEL_PLAYERS' || !chat.text) return unread;
  return chat.senderId === match[seat(match.you.color)]?.id ? 0 : unread + 1;
}

/**
 * The planned lines that start with a move go on, and the others lapse.
 * @param {PlannedLine[]} lines
 * @param {Event} event
 */
function linesAfter(lines, { move, undone, finished }) {
  if (undone ?? finished) return [];
  return move ? lines.flatMap(({ points: [first, ...points] }) => (first === move.point && points.length > 0 ? { points } : [])) : lines;
}

/** @param {Color} color */
function seat(color) {
  return color === 'COLOR_BLACK' ? 'black' : 'white';
}

/**
 * @param {Match} match
 * @param {Color} color
 * @param {Partial<Player>} fields
 */
function withPlayer(match, color, fields) {
  const player = match[seat(color)];
  return { [seat(color)]: player && { ...player, ...fields } };
}
