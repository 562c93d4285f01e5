// A player who holds no stream on a blitz or live game counts as gone, and can
// lose for it. So each such game is followed from every other page too.
/** @import { Match } from '@tengen/client' */
import { applyEvent } from '@tengen/client';
import { byId, fill, h } from '../dom.js';
import { byUrgency, opponentIn } from './games.js';
import { warnOfLowTime } from './low-time.js';
import { isLive, need, noteMatch, onPlayerChange } from './player.js';
import { isMatchShown, links } from './router.js';
import { tengen } from './server.js';
import { clockFace } from './words.js';

const elsewhere = () => byUrgency().filter((match) => isLive(match) && match.phase !== 'PHASE_OPEN' && !isMatchShown(match.id));

/** @type {Map<string, AbortController>} */
const streams = new Map();

/** Keeps the player present in their live games, and shows a bar that leads back. */
export function stayPresent() {
  const text = h('p');
  const link = h('a', { class: 'button primary' }, 'Back to the game');
  const bar = byId('return');
  bar.append(text, link);
  /** @type {Match[]} */
  let matches = [];

  function draw() {
    const [match] = matches;
    bar.hidden = !match;
    if (!match) return;
    const left = need(match) && match.clock?.deadline && ` · ${clockFace(Date.parse(match.clock.deadline) - tengen.now())}`;
    fill(text, h('b', {}, need(match) || 'Game in progress', left), h('small', {}, 'Against ', h('bdi', {}, opponentIn(match)?.name), matches.length > 1 && `, and ${matches.length - 1} more`));
    link.href = links.match(match.id);
    warnOfLowTime(match);
  }

  function update() {
    matches = elsewhere();
    for (const [id, stream] of streams) {
      if (matches.some((match) => match.id === id)) continue;
      stream.abort();
      streams.delete(id);
    }
    for (const { id } of matches) if (!streams.has(id)) hold(id);
    draw();
  }

  onPlayerChange(update);
  addEventListener('hashchange', update);
  setInterval(draw, 250);
}

/** @param {string} id */
async function hold(id) {
  const stream = new AbortController();
  streams.set(id, stream);
  try {
    let match;
    for await (const event of tengen.watchMatch({ id }, { signal: stream.signal })) noteMatch((match = applyEvent(match, event)));
  } catch {
    // The stream is refused for good only when the login has ended, and the player's own stream says so.
  }
}
