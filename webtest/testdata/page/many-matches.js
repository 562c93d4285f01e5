// Follows many matches on one page, with the client that the server itself serves.

/**
 * @param {string} baseUrl
 * @param {number} count
 */
export async function followMany(baseUrl, count) {
  const { applyEvent, createClient } = await import(`${baseUrl}/elements.js`);
  const states = [];
  const black = createClient({ baseUrl, heartbeat: 1000, onConnection: (up) => states.push(up) });
  const white = createClient({ baseUrl });
  await Promise.all([black.createGuestSession(), white.createGuestSession()]);
  const boards = [];
  const faults = [];

  async function follow(board) {
    for await (const event of black.watchMatch({ id: board.id })) {
      if (board.match && event.seq !== board.match.version + 1) faults.push(`event ${event.seq} after ${board.match.version}`);
      board.match = applyEvent(board.match, event);
    }
    board.ended = true;
  }

  while (boards.length < count) {
    const { id } = (await black.createMatch({ boardSize: 9, color: 'COLOR_BLACK', timeControl: { perTurn: { limit: '3600s' } } })).match;
    await white.joinMatch({ id });
    boards.push({ id });
    follow(boards.at(-1)).catch((error) => faults.push(String(error)));
  }
  const onEach = (act) => Promise.all(boards.map(({ id }) => act(id)));
  return {
    black,
    states,
    faults,
    play: (color, point) => onEach((id) => ({ black, white })[color].playMove({ id, point })),
    resign: () => onEach((id) => black.resign({ id })),
    allAt: (moves) => boards.every(({ match }) => match?.moveCount === moves),
    allEnded: () => boards.every(({ ended }) => ended),
  };
}
