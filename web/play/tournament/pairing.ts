// The director changes a game of the next round.
import type { Pairing } from '@tengen/client';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { field, menu } from '#elements/ui/forms.js';
import { when } from '#elements/ui/widgets.js';
import { describeHandicap } from '#elements/words/terms.js';
import { rankName } from '#elements/words/words.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';
import { ask } from './ask.js';
import type { Scene } from './scene.js';
import { pairsByScore, roundsUpTo } from './words.js';

const handicaps = [
  { value: '', name: t('tournament.asUsual') },
  { value: '0', name: t('tournament.even') },
  ...roundsUpTo(9).map((handicap) => ({ value: String(handicap), name: describeHandicap(t, handicap) })),
];

export function changePairing(scene: Scene, { round, board, blackId, whiteId }: Pairing): Promise<boolean> {
  const isFree = pairsByScore(scene.tournament.system);
  const { games, byes } = scene.round(round);
  const unpaired = isFree ? byes.map(({ accountId }) => accountId) : [];
  const players = (isFree ? [...games.flatMap((game) => [game.blackId, game.whiteId]), ...unpaired] : [blackId, whiteId])
    .flatMap((id) => scene.entries.get(id) ?? [])
    .map(({ accountId, name, rank }) => ({ value: accountId, name: `${name} ${rankName(t, rank)}` }))
    .sort((a, b) => a.name.localeCompare(b.name));

  const chosen: Record<string, string> = { blackId, whiteId };
  function note({ target }: Event): void {
    const { name, value } = target as HTMLSelectElement;
    chosen[name] = value;
    ui.redraw();
  }
  const isChosenPair = (game: Pairing): boolean => String([game.blackId, game.whiteId].sort()) === String([chosen.blackId, chosen.whiteId].sort());
  const menus = (): unknown => html`<div class="stack" @input=${note}>
    ${field(t('color.black'), menu('blackId', players, blackId))}
    ${field(t('color.white'), menu('whiteId', unpaired.length > 0 ? [...players, { value: '', name: t('tournament.noOpponent') }] : players, whiteId))}
    ${field(t('tournament.handicap'), menu('handicap', handicaps))}
  </div>`;

  function fields(): unknown {
    const earlier = isFree ? scene.tournament.pairings.findLast((game) => game.outcome !== 'OUTCOME_NO_RESULT' && isChosenPair(game)) : undefined;
    // Each menu may list a thousand players.
    return html`${guard([], menus)}
      <div role="status">${earlier && html`<p class="prompt warning">${t('tournament.metBefore', { round: earlier.round })}</p>`}</div>
      ${when(isFree, () => html`<small>${t('tournament.othersMeet')}</small>`)}`;
  }

  return ask(scene, t('tournament.board', { round, board }), {
    fields,
    send: (values) => tengen.setPairing({ id: scene.id, round, blackId: values.blackId, whiteId: values.whiteId, handicap: Number(values.handicap), even: values.handicap === '0' }),
    stands: () => scene.tournament.round < round && !scene.tournament.finished,
  });
}
