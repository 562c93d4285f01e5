import type { Player } from './player.js';
/**
 * A player who holds no stream on a blitz or live game counts as gone, and can
 * lose for it. So each such game that no element shows is followed from here.
 */
export declare function stayPresent(player: Player, signal: AbortSignal): void;
