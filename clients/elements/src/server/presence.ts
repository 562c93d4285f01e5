import { applyEvent, type Match } from '@tengen/client';
import type { Player } from './player.js';

/**
 * A player who holds no stream on a blitz or live game counts as gone, and can
 * lose for it. So each such game that no element shows is followed from here.
 */
export function stayPresent(player: Player, signal: AbortSignal): void {
  const streams = new Map<string, AbortController>();

  async function hold(id: string): Promise<void> {
    const stream = new AbortController();
    streams.set(id, stream);
    try {
      let match: Match | undefined;
      for await (const event of player.tengen.watchMatch({ id }, { signal: AbortSignal.any([signal, stream.signal]) })) {
        match = applyEvent(match, event);
        player.noteMatch(match);
      }
    } catch {
      // The stream is refused for good only when the login has ended, and the player's own stream says so.
    }
  }

  player.changed.listen(() => {
    const wanted = player.liveElsewhere.map(({ id }) => id);
    for (const [id, stream] of streams) {
      if (wanted.includes(id)) continue;
      stream.abort();
      streams.delete(id);
    }
    for (const id of wanted) if (!streams.has(id)) hold(id);
  }, signal);
}
