import { fill, h } from '../../dom.js';
import { setTitle } from '../attention.js';
import { tengen } from '../server.js';
import { progressBar } from './opinion.js';
import { uploadForm } from './upload.js';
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
