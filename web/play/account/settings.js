/** @import { Account } from '@tengen/client' */
import { h } from '../../dom.js';
import { waysIn } from '../catalogue.js';
import { confirm, dialog } from '../dialog.js';
import { offerExport } from '../export.js';
import { toast } from '../notices.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { soundSettings } from '../sound-settings.js';
import { button, checkbox, form, pagedList, playerName } from '../widgets.js';
import { openLogin, passwordField } from './login.js';
import { logOut } from './logout.js';
import { changeName } from './name.js';
import { chooseStartingRank } from './rank.js';
import { vacation } from './vacation.js';

/**
 * The buttons on a player's own profile.
 * @param {Account} account
 * @param {() => Promise<void>} reread
 */
export function settings({ guest, kind, rating, wins, losses, draws }, reread) {
  const hasPassword = kind === 'ACCOUNT_KIND_PASSWORD';
  return [
    guest && waysIn().signUp && button('Create account', () => openLogin('signUp'), { class: 'primary' }),
    guest && button('Log in', () => openLogin('logIn')),
    !guest && button('Change name', changeName),
    hasPassword && button('Change password', changePassword),
    button('Log out', () => leave(guest)),
    rating && wins + losses + draws === 0 && button('Starting rank', () => chooseStartingRank(rating.rank).then(reread)),
    !guest && button('Vacation', () => vacation().then(reread), { class: 'quiet' }),
    soundSettings(),
    button('Blocked players', showBlocked, { class: 'quiet' }),
    button('Export my data', exportData, { class: 'quiet' }),
    button('Delete', () => remove(hasPassword), { class: 'quiet danger' }),
  ];
}

async function changePassword() {
  const changed = await dialog('Change password', (done) =>
    form(
      ({ password, newPassword, keep }) => tengen.changePassword({ password, newPassword, keepApiTokens: Boolean(keep) }).then(done),
      passwordField('Present password', 'password', 'current-password'),
      passwordField('New password', 'newPassword', 'new-password'),
      checkbox('Keep my API tokens, which are otherwise revoked', { name: 'keep' }),
      h('button', { class: 'primary' }, 'Change password'),
    ),
  );
  if (changed) toast('Your password is changed, and your other devices are logged out.');
}

/** @param {boolean} guest */
async function leave(guest) {
  const detail = 'A guest cannot log in again. Create an account first to keep your games.';
  if (guest && !(await confirm('Log out?', { yes: 'Log out for good', detail, danger: true }))) return;
  go(links.home);
  await logOut();
}

function showBlocked() {
  const list = pagedList(async (pageToken) => {
    const { accounts, nextPageToken } = await tengen.listBlocks({ pageToken });
    return { items: accounts.map(row), nextPageToken };
  }, 'You have blocked nobody.');
  /** @type {(account: Account) => HTMLElement} */
  function row({ id, name }) {
    const unblock = button('Unblock', () => tengen.unblockAccount({ id }).then(list.reload), { 'data-id': id });
    return h('li', {}, h('div', { class: 'grow name-only' }, name ? playerName({ id, name }) : 'A deleted account'), unblock);
  }
  return dialog('Blocked players', () => list.element);
}

function exportData() {
  return offerExport('Your data', (page) => tengen.exportOwnData(page));
}

/** @param {boolean} hasPassword */
async function remove(hasPassword) {
  await dialog('Delete your account?', (done, cancel) =>
    form(
      async ({ password, removeChat }) => {
        await tengen.deleteAccount({ password, removeChat: Boolean(removeChat) });
        done();
        go(links.home);
      },
      h('p', {}, 'Your unfinished games are resigned, and your name leaves every game. This cannot be undone.'),
      hasPassword && passwordField('Password', 'password', 'current-password'),
      checkbox('Erase what I wrote in chat too', { name: 'removeChat' }),
      h('div', { class: 'buttons' }, h('button', { type: 'button', autofocus: !hasPassword, onclick: cancel }, 'Cancel'), h('button', { class: 'danger' }, 'Delete for good')),
    ),
  );
}
