/** @import { BoardAccountRenamed, BoardEvent, BoardNode, SharedBoard } from './api.js' */
import type { BoardEvent, SharedBoard } from './api.js';
/**
 * Gives a shared board after the next event of its stream, and changes neither. Nodes
 * that the event does not touch stay the same objects. An event that the board already
 * includes is ignored.
 * @param {SharedBoard | null | undefined} board Nothing, before a stream's first event.
 * @param {BoardEvent} event
 * @returns {SharedBoard}
 */
export declare function applyBoardEvent(board: SharedBoard | null | undefined, event: BoardEvent): SharedBoard;
