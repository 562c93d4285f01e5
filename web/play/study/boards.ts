import type { BoardSummary, Rules } from '@tengen/client';
import { html } from 'lit';
import { field, form, menu } from '#elements/ui/forms.js';
import { PagedList } from '#elements/ui/paged.js';
import { isolated, when } from '#elements/ui/widgets.js';
import { dotted, moment } from '#elements/words/words.js';
import { t } from '../language.js';
import { go, links } from '../links.js';
import type { Visit } from '../router.js';
import { catalogue, player, tengen, ui } from '../ui.js';
import { fileForm, recordFiles } from './file-form.js';
import { gameRow } from './game-row.js';
import { logInButton, showSection } from './sections.js';

export async function boardsPage(visit: Visit): Promise<void> {
  const { signal } = visit;
  if (!tengen.login) return showSection(visit, 'boards', () => html`<section class="card stack"><p>${t('boards.intro')}</p>${logInButton(t('login.logIn'))}</section>`);
  const list = new PagedList(ui, (pageToken) => tengen.listOwnBoards({ pageToken }, { signal }).then(({ boards, nextPageToken }) => ({ items: boards, nextPageToken })));
  showSection(
    visit,
    'boards',
    () => html`<section class="card stack" id="new-board"><h2>${t('boards.new')}</h2><p>${t('boards.intro')}</p>${emptyBoardForm()}</section>
      <section class="card" id="boards"><h2>${t('boards.own')}</h2>${list.render(row, t('boards.none'), ({ id }) => id)}</section>
      <section class="card stack" id="import"><h2>${t('boards.fromFile')}</h2>${importForm()}</section>`,
  );
}

function emptyBoardForm(): unknown {
  const choice = (id: string): unknown => {
    const option = catalogue.option(id);
    return option && field(option.name, menu(id, option.values, option.defaultValue));
  };
  return form(
    async ({ boardSize, rules }) => go(links.study({ boardId: (await tengen.createBoard({ boardSize: Number(boardSize), rules: rules as Rules })).board.id })),
    [choice('boardSize'), choice('rules'), html`<button class="primary">${t('boards.create')}</button>`],
  );
}

function importForm(): unknown {
  return fileForm({ file: t('boards.file'), accept: recordFiles, action: t('boards.import') }, async (request) => {
    const { board, warnings } = await tengen.importBoard(request);
    return { address: links.study({ boardId: board.id }), warnings };
  });
}

function row(board: BoardSummary): unknown {
  const { id, ownerId, ownerName, shared, updateTime } = board;
  const details = [when(ownerId !== player.id, () => [isolated(ownerName), ' · ']), dotted(t(shared ? 'boards.shared' : 'terms.private'), moment(t, updateTime))];
  return gameRow(board, details, links.study({ boardId: id }));
}
