/** @import { Color, Event, Match, MovePlayed, Player } from './api.js' */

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
  if (event.seq <= match.version) return match;
  return { ...match, ...changes(match, event), version: event.seq, clock: event.clock ?? match.clock };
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
  if (resumed) return { phase: 'PHASE_PLAYING', toMove: resumed.toMove, scoring: null, score: null, koPoint: '' };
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
      ...withPlayer(match, 'COLOR_BLACK', { away: false, claimTime: null }),
      ...withPlayer(match, 'COLOR_WHITE', { away: false, claimTime: null }),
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
function afterMove(match, { color, point, captured, koPoint, moveNumber }) {
  const rows = match.board.rows.map((row) => [...row]);
  /** @type {(name: string, mark: string) => void} */
  const put = (name, mark) => {
    const at = locate(name, match.boardSize);
    if (at) rows[at.y][at.x] = mark;
  };
  put(point, color === 'COLOR_BLACK' ? 'X' : 'O');
  for (const stone of captured) put(stone, '.');
  return {
    ...withPlayer(match, color, { captures: (match[seat(color)]?.captures ?? 0) + captured.length }),
    board: { rows: rows.map((row) => row.join('')) },
    toMove: color === 'COLOR_BLACK' ? 'COLOR_WHITE' : 'COLOR_BLACK',
    moveCount: moveNumber,
    lastMove: point,
    koPoint,
    undoRequest: null,
  };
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
