/** @import { Position } from '@tengen/client' */
/** @import { View } from '../board/board.js' */
import { TengenError } from '@tengen/client';
import { fill, h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { setTitle } from '../attention.js';
import { createBoard } from '../board/board.js';
import { addInput } from '../board/input.js';
import { attempt } from '../notices.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { sound } from '../sounds.js';
import { button, enable } from '../widgets.js';
import { size, steps } from './steps.js';

// It outlives the page, which is drawn again after a login.
const progress = {
  index: 0,
  solved: false,
  /** @type {Position} */
  position: { board: { rows: steps[0].rows ?? [] }, toMove: 'COLOR_BLACK', koPoint: '' },
  /** @type {Omit<View, 'rows'>} */
  marks: {},
  feedback: '',
};

/** @type {import('../router.js').Page} */
export async function lessonPage({ root, signal }) {
  const board = createBoard(size);
  const input = addInput(board, (point) => attempt(() => pick(point)), () => {});
  const title = h('h1', { id: 'status' });
  const place = h('small');
  const text = h('p', { id: 'lesson', role: 'status' });
  const next = button('Next', () => begin(progress.index + 1), { class: 'primary' });
  const again = button('Start again', () => begin(0));
  const firstGame = button('Play your first game', playFirstGame, { class: 'primary' });

  /** @param {number} index */
  function begin(index) {
    const { rows } = steps[index];
    Object.assign(progress, { index, solved: false, marks: {}, feedback: '' });
    if (rows) progress.position = { board: { rows }, toMove: 'COLOR_BLACK', koPoint: '' };
    draw();
    input.focus();
  }

  /** @param {string} point */
  async function pick(point) {
    const { index, solved, position } = progress;
    const { answers, nudge = '', done } = steps[index];
    if (solved) return;
    if (answers && !answers.includes(point)) {
      // The second miss shows the answer.
      Object.assign(progress, { feedback: `Not there. ${nudge}`, marks: progress.feedback ? { hint: answers[0] } : {} });
    } else {
      const { remark = '', ...outcome } = await ask(steps[index], position, point, signal);
      if (progress.index === index) Object.assign(progress, outcome, { solved: true, feedback: remark + done });
    }
    draw();
  }

  function draw() {
    const { index, solved, position, marks, feedback } = progress;
    const finished = solved && index === steps.length - 1;
    const view = { rows: position.board.rows, koPoint: position.koPoint, ...marks };
    board.draw(view);
    input.update(view, null, !solved);
    fill(title, steps[index].title);
    fill(place, `Step ${index + 1} of ${steps.length}`);
    fill(text, !solved && steps[index].ask, feedback && h('span', { class: solved ? 'prompt' : 'prompt warning' }, feedback));
    enable(next, solved);
    next.hidden = finished;
    again.hidden = firstGame.hidden = !finished;
  }

  setTitle('Learn Go');
  draw();
  const card = h('section', { class: 'card stack controls' }, h('header', {}, title, place), text, h('div', { class: 'buttons' }, next, firstGame, again));
  fill(root, h('div', { class: 'match lesson' }, board.element, h('div', { class: 'side' }, card)));
}

/**
 * Asks the server what a step's answer does.
 * @param {import('./steps.js').Step} step
 * @param {Position} position
 * @param {string} point
 * @param {AbortSignal} signal
 * @returns {Promise<{ position?: Position, marks: Omit<View, 'rows'>, remark?: string }>}
 */
async function ask({ expects }, position, point, signal) {
  if (expects === 'count') {
    const { deadStones, score } = await tengen.count({ board: position.board, deadStones: [point], terms: { rules: 'RULES_CHINESE' } }, { signal });
    return { marks: { deadStones, ownership: score.ownership }, remark: `Black has ${score.black.total} and White ${score.white.total}. ` };
  }
  try {
    const answer = await tengen.play({ position, point }, { signal });
    sound('stone');
    return { position: answer.position, marks: { lastMove: point } };
  } catch (error) {
    if (expects === 'refusal' && error instanceof TengenError && ['KO', 'SUICIDE'].includes(error.reason)) return { marks: { ringed: [point] } };
    throw error;
  }
}

async function playFirstGame() {
  if (!(await logIn())) return;
  const { match } = await tengen.createMatch({ mode: 'MODE_SOLO', boardSize: 9, cpuLevel: 'CPU_LEVEL_EASY' });
  go(links.match(match.id));
}
