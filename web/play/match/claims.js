/** @import { ClaimOutcome } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { actionsAt } from '@tengen/client';
import { fill, h } from '../../dom.js';
import { tengen } from '../server.js';
import { button } from '../widgets.js';
import { clockFace } from '../words.js';

/** @type {Partial<Record<ClaimOutcome, { label: string, offer: string, warning?: string }>>} */
const outcomes = {
  CLAIM_OUTCOME_WIN: { label: 'Claim the win', offer: 'claim the win' },
  CLAIM_OUTCOME_ABORT: { label: 'End with no result', offer: 'end the game with no result' },
  CLAIM_OUTCOME_JUDGEMENT: { label: 'Let the server count', offer: 'have the server count the game, which may go either way,' },
  CLAIM_OUTCOME_JUDGEMENT_IF_SETTLED: {
    label: 'End the game',
    offer: 'end the game',
    warning: 'Their last move was a pass. If the board was settled then, the server counts it, and you may lose. If not, they forfeit.',
  },
};

/**
 * The ways to end a game whose opponent has gone, or will not stop. Each says what it would give.
 * @param {Table} table
 */
export function claims(table) {
  const { id } = table;
  const element = h('div', { class: 'prompt', id: 'claims' });
  const text = h('p');
  const claim = button('', () => table.act(tengen.claimWin({ id })), { class: 'primary' });
  const adjudicate = button('Ask for the count', () => table.act(tengen.adjudicate({ id })));
  element.append(text, claim, adjudicate);

  table.tick(() => {
    const { opponent, match } = table;
    const actions = actionsAt(match, tengen.now());
    element.hidden = !actions || match.result !== null || !(opponent?.away || actions.claim || actions.adjudicate);
    if (!actions || match.result) return;
    /** @param {string | null} time */
    const until = (time) => (time ? Date.parse(time) - tengen.now() : Infinity);
    const claimWait = actions.claim ? Infinity : until(actions.claimTime);
    const countWait = actions.adjudicate ? Infinity : until(actions.adjudicateTime);
    const outcome = outcomes[actions.claimGives];
    claim.hidden = !actions.claim || !outcome;
    adjudicate.hidden = !actions.adjudicate;
    fill(claim, outcome?.label);
    const sentences = [
      opponent?.away ? 'Your opponent is away.' : actions.claim && 'Your opponent has not moved.',
      outcome && actions.claim && `You can ${outcome.offer} now.`,
      outcome && claimWait < Infinity && `You can ${outcome.offer} in ${clockFace(claimWait)}.`,
      (actions.claim || claimWait < Infinity) && outcome?.warning,
      countWait < Infinity && `You can ask the server to count in ${clockFace(countWait)}.`,
      actions.adjudicate &&
        (match.phase === 'PHASE_PLAYING'
          ? 'Your opponent plays on while you pass. The server will end the game if it is settled and you are ahead.'
          : 'The server can count the game by its own judgement.'),
    ];
    fill(text, sentences.filter(Boolean).join(' '));
  });
  return element;
}
