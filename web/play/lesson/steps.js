// The lesson's script. The server plays every move and makes the count: a step only names the points that it hopes for.

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string[]} [rows] The position, with Black to move. Without it the step goes on from the one before.
 * @property {string} ask
 * @property {string[]} [answers] Without them, any point will do.
 * @property {'refusal' | 'count'} [expects] What an answer leads to, if not to a move.
 * @property {string} [nudge] Said after a wrong point.
 * @property {string} done
 */

export const size = 7;

/** @param {string} drawing */
const draw = (drawing) => drawing.trim().split('\n').map((row) => row.replaceAll(' ', ''));

/** @type {Step[]} */
export const steps = [
  {
    title: 'Stones',
    rows: Array(size).fill('.'.repeat(size)),
    ask: 'Black and White take turns to put a stone where two lines cross. You are Black: put one anywhere.',
    done: 'A stone never moves. The empty points next to it, along the lines, are its liberties.',
  },
  {
    title: 'Capture',
    rows: draw(`
      . . . . . . .
      . . . . . . .
      . . . X . . .
      . . X O . . .
      . . . X . . .
      . . . . . . .
      . . . . . . .`),
    ask: 'A stone with no liberties is captured. The white stone has one left. Take it.',
    answers: ['E4'],
    nudge: 'Follow the lines from the white stone to the one empty point.',
    done: 'Captured. A stone with one liberty left is said to be in atari.',
  },
  {
    title: 'Capture a group',
    rows: draw(`
      . . . . . . .
      . . . . . . .
      . . X X . . .
      . X O O X . .
      . . X . . . .
      . . . . . . .
      . . . . . . .`),
    ask: 'Stones that touch along a line are a group, and share their liberties. Capture both white stones.',
    answers: ['D3'],
    nudge: 'Only one empty point touches the two of them.',
    done: 'A group lives or dies as one.',
  },
  {
    title: 'Escape',
    rows: draw(`
      . . . . . . .
      . . . . . . .
      . . . O . . .
      . . O X O . .
      . . . . . . .
      . . . . . . .
      . . . . . . .`),
    ask: 'Now your own stone is in atari. Save it.',
    answers: ['D3'],
    nudge: 'Add a stone on its last liberty. Diagonals do not connect.',
    done: 'Your two stones have three liberties between them.',
  },
  {
    title: 'Ko',
    rows: draw(`
      . . . . . . .
      . . . . . . .
      . . X O . . .
      . X O . O . .
      . . X O . . .
      . . . . . . .
      . . . . . . .`),
    ask: 'You may play where you have no liberties, if that captures. Take the white stone that is in atari.',
    answers: ['D4'],
    nudge: 'Play in the middle of the four white stones.',
    done: 'Your new stone is in atari itself. Could White take it straight back?',
  },
  {
    title: 'Ko',
    ask: 'Play for White, and try to take the black stone back.',
    answers: ['C4'],
    expects: 'refusal',
    nudge: 'Try the point with the square on it.',
    done: 'Not allowed: it could go on for ever. This is ko. White must play elsewhere first.',
  },
  {
    title: 'Two eyes',
    rows: draw(`
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      O O O O O . .
      X X X X O . .
      . . . X O . .`),
    ask: 'Your group is surrounded. Split the space inside it in two.',
    answers: ['B1'],
    nudge: 'Play in the middle of the three empty points.',
    done: 'Each of the two holes is an eye.',
  },
  {
    title: 'Two eyes',
    ask: 'Play for White, and try to fill one of the eyes.',
    answers: ['A1', 'C1'],
    expects: 'refusal',
    nudge: 'Try one of the two empty points inside the black group.',
    done: 'Not allowed: it would have no liberties and capture nothing. A group with two eyes can never be taken.',
  },
  {
    title: 'Counting',
    rows: draw(`
      . . . X O . .
      . . . X O . .
      . O . X O . .
      . . . X O . .
      . . . . O . .
      . . . X O . .
      . . . X O . .`),
    ask: 'The aim is to wall off more of the board. Close the gap in your wall.',
    answers: ['D3'],
    nudge: 'One stone is missing from the black line.',
    done: 'Nothing is left to gain, so both players pass. Two passes end play.',
  },
  {
    title: 'Counting',
    ask: 'One white stone can never make two eyes. Select it to mark it dead.',
    answers: ['B5'],
    expects: 'count',
    nudge: 'Look behind your wall.',
    done: 'Each stone and each walled-off point scores one. In a real game White also gets komi, some points for moving second.',
  },
];
