import { fill, h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { setTitle } from '../attention.js';
import { showProblem } from '../notices.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { button, field } from '../widgets.js';
import { progressBar } from './opinion.js';
import { viewer } from './viewer.js';

/** @type {import('../router.js').Page} */
export async function reviewPage({ root, id, query, signal }) {
  setTitle('Review');
  if (!id) return fill(root, card(...uploadForm(signal)));
  const inviteCode = query.get('invite') ?? '';
  const progress = progressBar();
  /** @param {number} share */
  function onProgress(share) {
    if (!progress.element.isConnected) fill(root, card(progress.element, h('p', {}, 'You can leave, and come back to this address later.')));
    progress.show(share);
  }
  const review = await tengen.awaitReview({ id, inviteCode, ownership: true }, { signal, onProgress });
  fill(root, viewer(review, inviteCode, signal));
}

/** @param {HTMLElement[]} children */
const card = (...children) => h('section', { class: 'narrow card stack review' }, h('h1', {}, 'Review a game'), children);

/** @param {AbortSignal} signal */
function uploadForm(signal) {
  const input = h('input', { type: 'file', accept: '.sgf,.gib,.ngf,.ugf,.ugi', onchange: upload });
  const problem = h('p', { class: 'problem', role: 'alert' });
  async function upload() {
    const [file] = input.files ?? [];
    if (!file) return;
    problem.textContent = '';
    try {
      go(links.review((await tengen.createReview({ file }, { signal })).review.id));
    } catch (error) {
      input.value = '';
      showProblem(problem, error);
    }
  }
  return [
    h('p', {}, 'Upload a game from any server or program. The CPU shows who was ahead, what each move lost, and a better line.'),
    tengen.login ? field('An SGF, GIB, NGF or UGF file of up to 256 KiB', input) : h('div', { class: 'buttons loose' }, button('Log in to upload a game', logIn, { class: 'primary' })),
    problem,
    h('small', {}, 'Anyone with the link to a review can read it. It is kept for 7 days.'),
  ];
}
