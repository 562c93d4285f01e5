import type { ListedReview } from '@tengen/client';
import { html } from 'lit';
import { PagedList } from '#elements/ui/paged.js';
import { when } from '#elements/ui/widgets.js';
import { dotted, moment } from '#elements/words/words.js';
import { t } from '../language.js';
import { links } from '../links.js';
import type { Visit } from '../router.js';
import { tengen, ui } from '../ui.js';
import { gameRow } from './game-row.js';
import { showSection } from './sections.js';
import { uploadForm } from './upload.js';

export async function reviewsPage(visit: Visit): Promise<void> {
  const { signal } = visit;
  const upload = uploadForm(signal);
  const list = tengen.login && new PagedList(ui, (pageToken) => tengen.listOwnReviews({ pageToken }, { signal }).then(({ reviews, nextPageToken }) => ({ items: reviews, nextPageToken })));
  showSection(
    visit,
    'reviews',
    () => html`<section class="card stack"><h2>${t('upload.title')}</h2>${upload()}</section>
      ${when(list, () => html`<section class="card" id="reviews"><h2>${t('reviews.own')}</h2>${list?.render(row, t('reviews.none'), ({ id }) => id)}</section>`)}`,
  );
}

function row(review: ListedReview): unknown {
  const { id, inviteCode, askTime, done, failure } = review;
  return gameRow(review, dotted(moment(t, askTime), failure || (!done && t('review.queued'))), links.study({ reviewId: id, inviteCode }));
}
