import { actionsAt, type ClaimOutcome } from '@tengen/client';
import { html, nothing } from 'lit';
import { button, when } from '../ui/widgets.js';
import { clockTime, sentences } from '../words/words.js';
import type { Table } from './table.js';

const outcomes: Partial<Record<ClaimOutcome, 'win' | 'abort' | 'judge' | 'end'>> = {
  CLAIM_OUTCOME_WIN: 'win',
  CLAIM_OUTCOME_ABORT: 'abort',
  CLAIM_OUTCOME_JUDGEMENT: 'judge',
  CLAIM_OUTCOME_JUDGEMENT_IF_SETTLED: 'end',
};

/** The ways to end a game whose opponent has gone, or will not stop. Each says what it would give. */
export function claims(table: Table): unknown {
  const { id, match, opponent, tengen, t } = table;
  const now = table.clock.now();
  const actions = actionsAt(match, now);
  if (!actions || match.result || !(opponent?.away || actions.claim || actions.adjudicate)) return nothing;
  const waitFor = (time: string | null): string => (time ? clockTime(t, Date.parse(time) - now) : '');
  const claimWait = actions.claim ? '' : waitFor(actions.claimTime);
  const countWait = actions.adjudicate ? '' : waitFor(actions.adjudicateTime);
  const outcome = outcomes[actions.claimGives];
  const text = sentences(
    t,
    opponent?.away ? t('claim.away') : actions.claim && t('claim.notMoved'),
    outcome && actions.claim && t(`claimNow.${outcome}`),
    outcome && claimWait && t(`claimIn.${outcome}`, { time: claimWait }),
    outcome === 'end' && (actions.claim || claimWait) && t('claim.afterPass'),
    countWait && t('claim.countIn', { time: countWait }),
    actions.adjudicate && t(match.phase === 'PHASE_PLAYING' ? 'claim.stalling' : 'claim.countNow'),
  );
  return html`<div class="prompt" id="claims">
    <p>${text}</p>
    ${when(actions.claim, () => outcome && button(t(`claimButton.${outcome}`), () => table.act(tengen.claimWin({ id })), { look: 'primary' }))}
    ${when(actions.adjudicate, () => button(t('claim.askForCount'), () => table.act(tengen.adjudicate({ id }))))}
  </div>`;
}
