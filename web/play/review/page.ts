import { html } from 'lit';
import { progressBar } from '#elements/review/opinion.js';
import { setTitle } from '../attention.js';
import { t } from '../language.js';
import type { Visit } from '../router.js';
import { tengen } from '../ui.js';
import { uploadForm } from './upload.js';
import { viewer } from './viewer.js';

export async function reviewPage({ id, query, signal, show }: Visit): Promise<void> {
  const inCard = (content: () => unknown): void => show(() => html`<section class="narrow card stack"><h1>${t('upload.title')}</h1>${content()}</section>`);
  setTitle(t('header.review'));
  if (!id) return inCard(uploadForm(signal));
  const inviteCode = query.get('invite') ?? '';
  const onProgress = (share: number): void => inCard(() => html`${progressBar(t, share)}<p>${t('upload.comeBack')}</p>`);
  show(viewer(await tengen.awaitReview({ id, inviteCode, ownership: true }, { signal, onProgress }), inviteCode, signal));
}
