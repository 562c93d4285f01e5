/** @import { Account } from '@tengen/client' */
import { h } from '../../dom.js';
import { toast } from '../notices.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { button, dialog, form } from '../widgets.js';
import { nameField, passwordField } from './login.js';

/**
 * The buttons on a player's own profile.
 * @param {Account} account
 */
export function settings({ guest }) {
  return [
    guest ? button('Create account', register, { class: 'primary' }) : button('Change password', changePassword),
    button('Log out', () => logOut(guest)),
    button('Delete', () => remove(guest), { class: 'quiet danger' }),
  ];
}

function register() {
  return dialog('Create an account', (done) =>
    form(
      ({ name, password }) => tengen.registerGuest({ name, password }).then(done),
      h('p', {}, 'You keep your games, and can play rated ones.'),
      nameField(),
      passwordField('Password', 'password', 'new-password'),
      h('button', { class: 'primary' }, 'Create account'),
    ),
  );
}

async function changePassword() {
  const changed = await dialog('Change password', (done) =>
    form(
      ({ password, newPassword }) => tengen.changePassword({ password, newPassword }).then(done),
      passwordField('Present password', 'password', 'current-password'),
      passwordField('New password', 'newPassword', 'new-password'),
      h('button', { class: 'primary' }, 'Change password'),
    ),
  );
  if (changed) toast('Your password is changed, and your other devices are logged out.');
}

/** @param {boolean} guest */
async function logOut(guest) {
  const warn = () =>
    dialog('Log out?', (done) => [
      h('p', {}, 'A guest cannot log in again. Create an account first to keep your games.'),
      h('button', { class: 'danger', onclick: done }, 'Log out for good'),
    ]);
  if (guest && !(await warn())) return;
  go(links.home);
  await tengen.logOut();
}

/** @param {boolean} guest */
async function remove(guest) {
  const deleted = await dialog('Delete your account?', (done) =>
    form(
      ({ password }) => tengen.deleteAccount({ password }).then(done),
      h('p', {}, 'Your unfinished games are resigned, and your name leaves every game. This cannot be undone.'),
      !guest && passwordField('Password', 'password', 'current-password'),
      h('button', { class: 'danger' }, 'Delete for good'),
    ),
  );
  if (deleted) go(links.home);
}
