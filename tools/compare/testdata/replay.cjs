// Replays the games on standard input with Sabaki's board library, once to warm
// up and once timed, and prints the moves a second.
const { readFileSync } = require('node:fs');
const Board = require('@sabaki/go-board');

const games = JSON.parse(readFileSync(0, 'utf8'));

function replay() {
  let count = 0;
  for (const { size, moves } of games) {
    let board = Board.fromDimensions(size);
    for (const [sign, x, y] of moves) board = board.makeMove(sign, [x, y], { preventOverwrite: true, preventSuicide: true, preventKo: true });
    count += moves.length;
  }
  return count;
}

replay();
const start = performance.now();
console.log((1000 * replay()) / (performance.now() - start));
