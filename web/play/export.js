/** @import { ExportOwnDataResponse } from '@tengen/client' */
import { dialog } from './dialog.js';
import { download } from './download.js';
import { button } from './widgets.js';

/**
 * Reads every page of a player's data, and offers it as files.
 * @param {string} title
 * @param {(page: { pageToken: string, pageSize: number }) => Promise<ExportOwnDataResponse>} read
 */
export async function offerExport(title, read) {
  /** @type {ExportOwnDataResponse[]} */
  const pages = [];
  let pageToken = '';
  do {
    const page = await read({ pageToken, pageSize: 100 });
    pages.push(page);
    pageToken = page.nextPageToken;
  } while (pageToken);
  const games = pages.flatMap((page) => page.games);
  const spectatorChat = pages.flatMap((page) => page.spectatorChat);
  const everything = new Blob([JSON.stringify({ ...pages[0].data, games, spectatorChat }, null, 2)], { type: 'application/json' });
  const records = new Blob(games.map(({ sgf }) => `${sgf}\n`), { type: 'application/x-go-sgf' });
  await dialog(title, () => [
    button('Download everything (JSON)', () => download(everything, 'tengen-data.json'), { class: 'primary' }),
    games.length > 0 && button('Download the games (SGF)', () => download(records, 'tengen-games.sgf')),
  ]);
}
