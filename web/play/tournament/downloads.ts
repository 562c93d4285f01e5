import type { Tournament } from '@tengen/client';
import { html, nothing } from 'lit';
import { button, download, when } from '#elements/ui/widgets.js';
import { t } from '../language.js';
import { tengen } from '../ui.js';
import type { Scene } from './scene.js';

/** A file holds this many games, and so at least a round. */
const gamesInFile = 500;

export function downloads({ tournament }: Scene): unknown {
  const { id, name, round, options, mayDirect, pairings } = tournament;
  if (round === 0) return nothing;
  const save = (label: string, ending: string, read: () => Promise<Blob>): unknown => button(label, async () => download(await read(), `${name}.${ending}`));
  return html`<div class="buttons loose">
    ${save(t('tournament.saveWallList'), 'csv', () => tengen.exportWallList({ id }))}
    ${save(t('tournament.saveEgfTable'), 'h9', () => tengen.exportEgfTable({ id }))}
    ${when(pairings.some(({ matchId }) => matchId) && (!options.private || mayDirect), () => save(t('tournament.saveGames'), 'sgf', () => readGames(tournament)))}
  </div>`;
}

async function readGames({ id, pairings }: Tournament): Promise<Blob> {
  if (pairings.length <= gamesInFile) return tengen.exportTournamentGames({ id });
  const files = [];
  for (const round of new Set(pairings.filter(({ matchId }) => matchId).map((game) => game.round))) files.push(await tengen.exportTournamentGames({ id, round }));
  return new Blob(files, { type: files[0]?.type });
}
