// The lesson's script. The server plays every move and makes the count: a step only names the points that it hopes for.

/** Its words are the messages `ask.`, `nudge.` and `done.` with its id. The first takes any point, and the others only their answers. */
export type Step = ({ id: 'stones' } | { id: 'capture' | 'group' | 'escape' | 'ko' | 'retake' | 'eyes' | 'fillEye' | 'wall' | 'dead'; answers: string[] }) & {
  topic: 'stones' | 'capture' | 'group' | 'escape' | 'ko' | 'eyes' | 'counting';
  /** The position, with Black to move. Without it the step goes on from the one before. */
  rows?: string[];
  /** What an answer leads to, if not to a move. */
  expects?: 'refusal' | 'count';
};

const draw = (drawing: string): string[] => drawing.trim().split('\n').map((row) => row.replaceAll(' ', ''));

export const steps: Step[] = [
  {
    id: 'stones',
    topic: 'stones',
    rows: Array(7).fill('.......'),
  },
  {
    id: 'capture',
    topic: 'capture',
    rows: draw(`
      . . . . . . .
      . . . . . . .
      . . . X . . .
      . . X O . . .
      . . . X . . .
      . . . . . . .
      . . . . . . .`),
    answers: ['E4'],
  },
  {
    id: 'group',
    topic: 'group',
    rows: draw(`
      . . . . . . .
      . . . . . . .
      . . X X . . .
      . X O O X . .
      . . X . . . .
      . . . . . . .
      . . . . . . .`),
    answers: ['D3'],
  },
  {
    id: 'escape',
    topic: 'escape',
    rows: draw(`
      . . . . . . .
      . . . . . . .
      . . . O . . .
      . . O X O . .
      . . . . . . .
      . . . . . . .
      . . . . . . .`),
    answers: ['D3'],
  },
  {
    id: 'ko',
    topic: 'ko',
    rows: draw(`
      . . . . . . .
      . . . . . . .
      . . X O . . .
      . X O . O . .
      . . X O . . .
      . . . . . . .
      . . . . . . .`),
    answers: ['D4'],
  },
  {
    id: 'retake',
    topic: 'ko',
    answers: ['C4'],
    expects: 'refusal',
  },
  {
    id: 'eyes',
    topic: 'eyes',
    rows: draw(`
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      O O O O O . .
      X X X X O . .
      . . . X O . .`),
    answers: ['B1'],
  },
  {
    id: 'fillEye',
    topic: 'eyes',
    answers: ['A1', 'C1'],
    expects: 'refusal',
  },
  {
    id: 'wall',
    topic: 'counting',
    rows: draw(`
      . . . X O . .
      . . . X O . .
      . O . X O . .
      . . . X O . .
      . . . . O . .
      . . . X O . .
      . . . X O . .`),
    answers: ['D3'],
  },
  {
    id: 'dead',
    topic: 'counting',
    answers: ['B5'],
    expects: 'count',
  },
];
