import type { Rating } from '@tengen/client';
import { html } from 'lit';
import { field, form, menu } from '#elements/ui/forms.js';
import { everyRank, rankName } from '#elements/words/words.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';

const ranks = everyRank.slice(0, everyRank.indexOf('7d') + 1).map((rank) => ({ value: rank, name: rank === everyRank[0] ? t('rank.beginner', { rank: rankName(t, rank) }) : rankName(t, rank) }));

/** A rank as the API writes it on a seat, with a question mark while it is provisional. */
export const rankOf = ({ rank, provisional }: Rating): string => rank + (provisional ? '?' : '');

/** The scale reaches 100 at 20k and runs on below zero, where the number would mean nothing to a beginner. Their rank stands alone. */
export const hasNumber = ({ value }: Pick<Rating, 'value'>): boolean => value >= 100;

export const rankField = (): unknown => field(t('rank.ifKnown'), menu('startingRank', [{ value: '', name: t('rank.notSure') }, ...ranks]));

export function chooseStartingRank(present?: string): Promise<boolean> {
  return ui.dialogs.show(t('rank.starting'), (done) =>
    form(
      ({ rank }) => tengen.setStartingRank({ rank }).then(done),
      html`<p>${t('rank.advice')}</p>${field(t('profile.rank'), menu('rank', ranks, present))}<button class="primary">${t('rank.set')}</button>`,
    ),
  );
}
