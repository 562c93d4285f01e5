import type { Match } from '@tengen/client';
import { preview } from '../ui/match-row.js';
import type { Ui } from '../ui/ui.js';
import { surprises, unusualTerms } from '../words/terms.js';

/** Takes the free seat of a match, once the player has a login that may, and has seen any surprising terms. */
export async function join(ui: Ui, match: Match, { inviteCode, isOpen }: { inviteCode?: string; isOpen: () => boolean }): Promise<void> {
  const { t } = ui;
  const { id, rated, startPosition, minRank, maxRank } = match;
  const choices = { yes: t('join.yes'), detail: [unusualTerms(ui, match), startPosition && preview(t, startPosition)], stands: isOpen };
  if (surprises(ui, match).length > 0 && !(await ui.dialogs.confirm(t('join.question'), choices))) return;
  const whyAccount = rated ? t('join.needsAccount') : (minRank || maxRank) && t('join.needsRank');
  if (!(await (whyAccount ? ui.requireAccount(whyAccount) : ui.logIn()))) return;
  await ui.tengen.joinMatch({ id, inviteCode });
  ui.open(id, inviteCode);
}
