import type { ExportOwnDataResponse } from '@tengen/client';
import { button, download, when } from '#elements/ui/widgets.js';
import { t } from './language.js';
import { ui } from './ui.js';

/** Reads every page of a player's data, and offers it as files. */
export async function offerExport(title: string, read: (page: { pageToken: string; pageSize: number }) => Promise<ExportOwnDataResponse>): Promise<void> {
  const pages: ExportOwnDataResponse[] = [];
  let pageToken = '';
  do {
    const page = await read({ pageToken, pageSize: 100 });
    pages.push(page);
    pageToken = page.nextPageToken;
  } while (pageToken);
  const games = pages.flatMap((page) => page.games);
  const spectatorChat = pages.flatMap((page) => page.spectatorChat);
  const boards = pages.flatMap((page) => page.boards);
  const problems = pages.flatMap((page) => page.problems ?? []);
  const everything = new Blob([JSON.stringify({ ...pages[0].data, games, spectatorChat, boards, problems }, null, 2)], { type: 'application/json' });
  const records = new Blob(games.map(({ sgf }) => `${sgf}\n`), { type: 'application/x-go-sgf' });
  await ui.dialogs.show(title, () => [
    button(t('export.everything'), () => download(everything, 'tengen-data.json'), { look: 'primary' }),
    when(games.length, () => button(t('export.games'), () => download(records, 'tengen-games.sgf'))),
  ]);
}
