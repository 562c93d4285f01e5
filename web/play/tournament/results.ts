// The director gives a game's result, or corrects it.
import type { Outcome, Pairing } from '@tengen/client';
import { html } from 'lit';
import { checkbox, field, menu } from '#elements/ui/forms.js';
import { button, disc, when } from '#elements/ui/widgets.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';
import { ask } from './ask.js';
import { isUnderWay, type Scene } from './scene.js';
import { outcomes } from './words.js';

const isKnockout = ({ tournament }: Scene): boolean => tournament.system === 'SYSTEM_KNOCKOUT';

/** The usual result of a game over the board takes one press. */
export function resultButtons(scene: Scene, game: Pairing): unknown {
  if (!game.overTheBoard || game.outcome !== 'OUTCOME_UNSPECIFIED') return button(t('tournament.correct'), () => askResult(scene, game));
  const { round, board, blackId, whiteId } = game;
  async function give(outcome: Outcome, loserId: string): Promise<void> {
    const question = t('tournament.putOutQuestion', { name: scene.entries.get(loserId)?.name ?? '' });
    if (isKnockout(scene) && !(await ui.dialogs.confirm(question, { yes: t('tournament.putOutYes') }))) return;
    scene.show(await tengen.setResult({ id: scene.id, round, board, outcome }));
    // This game's buttons are gone once the page has been drawn.
    queueMicrotask(() => focusNextGame(game));
  }
  const wins = (side: 'black' | 'white', outcome: Outcome, loserId: string): unknown =>
    button([disc(t, side), t('tournament.won')], () => give(outcome, loserId), { subject: side, spoken: t('result.win', { color: t(`color.${side}`) }) });
  return [wins('black', 'OUTCOME_BLACK_WINS', whiteId), wins('white', 'OUTCOME_WHITE_WINS', blackId), button(t('tournament.otherResult'), () => askResult(scene, game))];
}

/** Takes the keyboard to the next game that has no result, or else to the first. */
function focusNextGame({ round, board }: Pairing): void {
  const first = (within: string): HTMLElement | null => document.querySelector(`${within} [data-id=black]`);
  (first(`[data-game="${round}/${board}"] ~ li`) ?? first('#pairings'))?.focus({ preventScroll: true });
}

function askResult(scene: Scene, game: Pairing): Promise<boolean> {
  const { round, board, blackId, whiteId, outcome, overTheBoard } = game;
  const isDirectors = game.corrected || overTheBoard;
  const choices = [{ value: 'OUTCOME_UNSPECIFIED', name: t(overTheBoard ? 'tournament.notYetKnown' : 'tournament.asPlayed') }, ...outcomes];
  return ask(scene, t('tournament.board', { round, board }), {
    fields: () => html`<p>${t.rich('tournament.against', { black: scene.nameOf(blackId), white: scene.nameOf(whiteId) })}</p>
      ${field(t('tournament.countsAs'), menu('outcome', choices, isDirectors ? outcome : undefined))}
      ${checkbox(t('tournament.wasByDefault'), 'byDefault', isDirectors && game.byDefault)}
      ${when(isUnderWay(game), () => html`<p class="prompt warning">${t('tournament.endsTheGame')}</p>`)}
      ${when(isKnockout(scene), () => html`<p class="prompt warning">${t('tournament.loserIsOut')}</p>`)}`,
    send: (values) => tengen.setResult({ id: scene.id, round, board, outcome: values.outcome as Outcome, byDefault: 'byDefault' in values && values.outcome !== 'OUTCOME_UNSPECIFIED' }),
  });
}
