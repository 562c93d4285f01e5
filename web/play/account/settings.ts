import type { Account } from '@tengen/client';
import { html } from 'lit';
import { isLive } from '#elements/server/needs.js';
import { checkbox, form } from '#elements/ui/forms.js';
import { PagedList } from '#elements/ui/paged.js';
import { button, playerName, when } from '#elements/ui/widgets.js';
import { sentences } from '#elements/words/words.js';
import { offerExport } from '../export.js';
import { t } from '../language.js';
import { go, links } from '../links.js';
import { soundsAndNotifications } from '../sound-settings.js';
import { catalogue, player, tengen, ui } from '../ui.js';
import { openLogin, passwordField, submit } from './login.js';
import { logOut } from './logout.js';
import { changeName } from './name.js';
import { chooseStartingRank } from './rank.js';
import { vacation } from './vacation.js';

/** The buttons on a player's own profile. */
export function settings({ guest, kind, rating, wins, losses, draws }: Account, reread: () => Promise<void>): unknown {
  const hasPassword = kind === 'ACCOUNT_KIND_PASSWORD';
  return html`${when(guest && catalogue.waysIn.signUp, () => button(t('login.create'), () => openLogin('signUp'), { look: 'primary' }))}
    ${guest ? button(t('login.logIn'), () => openLogin('logIn')) : button(t('name.change'), changeName)}
    ${when(hasPassword, () => button(t('password.change'), changePassword))}
    ${button(t('logout.button'), () => leave(guest))}
    ${when(rating && wins + losses + draws === 0, () => button(t('rank.starting'), () => chooseStartingRank(rating?.rank).then(reread)))}
    ${when(!guest, () => button(t('vacation.title'), () => vacation().then(reread), { look: 'quiet' }))}
    ${soundsAndNotifications()}
    ${button(t('block.list'), showBlocked, { look: 'quiet' })}
    ${button(t('export.button'), () => offerExport(t('export.title'), (page) => tengen.exportOwnData(page)), { look: 'quiet' })}
    ${button(t('delete.button'), () => remove(hasPassword), { look: 'quiet danger' })}`;
}

async function changePassword(): Promise<void> {
  const changed = await ui.dialogs.show(t('password.change'), (done) =>
    form(({ password, newPassword, keep }) => tengen.changePassword({ password, newPassword, keepApiTokens: Boolean(keep) }).then(done), [
      passwordField(t('password.present'), 'password', 'current-password'),
      passwordField(t('login.newPassword'), 'newPassword', 'new-password'),
      checkbox(t('password.keepTokens'), 'keep'),
      submit(t('password.change')),
    ]),
  );
  if (changed) ui.toast(t('password.changed'));
}

async function leave(guest: boolean): Promise<void> {
  const count = [...player.matches.values()].filter((match) => isLive(match) && match.phase !== 'PHASE_OPEN').length;
  const detail = sentences(t, count && t('logout.liveGames', { count }), guest && t('logout.guest'));
  if (detail && !(await ui.dialogs.confirm(t('logout.question'), { yes: t(guest ? 'logout.forGood' : 'logout.anyway'), detail, danger: true }))) return;
  go(links.lobby);
  await logOut();
}

function showBlocked(): Promise<boolean> {
  const list = new PagedList(ui, async (pageToken) => {
    const { accounts, nextPageToken } = await tengen.listBlocks({ pageToken });
    return { items: accounts, nextPageToken };
  });
  const row = ({ id, name }: Account): unknown => html`<li>
    <div class="grow name-only">${name ? playerName(ui, { id, name }) : t('block.deleted')}</div>
    ${button(t('block.undo'), () => tengen.unblockAccount({ id }).then(list.reload), { subject: id })}
  </li>`;
  return ui.dialogs.show(t('block.list'), () => list.render(row, t('block.nobody'), ({ id }) => id));
}

async function remove(hasPassword: boolean): Promise<void> {
  await ui.dialogs.show(t('delete.question'), (done, cancel) =>
    form(
      async ({ password, removeChat }) => {
        await tengen.deleteAccount({ password, removeChat: Boolean(removeChat) });
        done();
        go(links.lobby);
      },
      html`<p>${t('delete.detail')}</p>
        ${when(hasPassword, () => passwordField(t('login.password'), 'password', 'current-password'))}
        ${checkbox(t('delete.chatToo'), 'removeChat')}
        <div class="buttons"><button type="button" ?autofocus=${!hasPassword} @click=${cancel}>${t('common.cancel')}</button>${submit(t('delete.yes'), 'danger')}</div>`,
    ),
  );
}
