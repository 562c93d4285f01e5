// boardgame.io, serving a game that only puts a stone on a 19×19 array.
const { Server } = require('boardgame.io/server');

const game = {
  name: 'stones',
  disableUndo: true,
  setup: () => ({ cells: Array(361).fill(0) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    put: ({ G, playerID }, point) => {
      G.cells[point] = Number(playerID) + 1;
    },
  },
};

Server({ games: [game], origins: [] }).run({ port: { host: '127.0.0.1', port: Number(process.argv[2]) } }, () => console.log('listening'));
