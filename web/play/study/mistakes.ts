// The way from a review to trying its mistakes again.
import type { Color } from '@tengen/client';
import type { Details } from '#elements/events.js';
import { button } from '#elements/ui/widgets.js';
import { t } from '../language.js';
import { go, links } from '../links.js';
import { tengen, ui } from '../ui.js';

/** Stands in the address in place of a set's id. */
export const ownMistakes = 'mistakes';

/** A match knows the viewer's colour. For a file they say which side was theirs, and another's match has nothing of theirs. */
export function tryAgainButton({ review, ownColor }: Details['tengen-review']): unknown {
  async function start(color: Color): Promise<void> {
    if (!(await ui.logIn())) return;
    const { problems } = await tengen.addOwnMistakes({ reviewId: review.id, color });
    if (problems.length === 0) ui.toast(t('mistakes.noneInGame'));
    else go(`${links.problems(ownMistakes)}?${new URLSearchParams({ review: review.id })}`);
  }
  if (review.matchId) return ownColor && button(t('mistakes.tryAgain'), () => start(ownColor));
  return [button(t('mistakes.tryBlack'), () => start('COLOR_BLACK')), button(t('mistakes.tryWhite'), () => start('COLOR_WHITE'))];
}
