/** @import { Session } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { loadCatalogue, waysIn } from '../catalogue.js';
import { dialog } from '../dialog.js';
import { sayRefusal } from '../errors.js';
import { tengen } from '../server.js';
import { button, field, form } from '../widgets.js';
import { endLogin } from './logout.js';
import { startProviderLogin } from './oidc.js';
import { rankField } from './rank.js';

const nameField = () => field('Name', h('input', { name: 'name', required: true, autocomplete: 'username', autocapitalize: 'none' }));

/** @type {(label: string, name: string, autocomplete: string) => HTMLElement} */
export const passwordField = (label, name, autocomplete) => field(label, h('input', { name, type: 'password', required: true, autocomplete }));

/** Asks for a login if there is none, and resolves with whether there now is one. */
export const logIn = async () => tengen.login !== null || openLogin('logIn', { guests: true });

/**
 * Like `logIn`, but a guest will not do.
 * @param {string} why
 */
export const requireAccount = async (why) => tengen.login?.account.guest === false || openLogin(tengen.login ? 'signUp' : 'logIn', { why });

/**
 * Offers the ways in that the server has open. Each has a form of its own, so that Enter does what its one button says.
 * @param {'logIn' | 'signUp'} first
 * @param {{ guests?: boolean, why?: string }} [options]
 */
export async function openLogin(first, { guests = false, why = '' } = {}) {
  await loadCatalogue();
  const open = waysIn();
  const guest = tengen.login;
  return dialog('Take a seat', (done) => {
    const body = h('div', { class: 'stack' });
    /** @param {Promise<Session>} call */
    async function enter(call) {
      const { account } = await call;
      done();
      // The guest that was here can never be logged in as again, so its open matches should not wait for it.
      if (guest && guest.account.id !== account.id) endLogin(guest.refreshToken);
    }
    /** @type {(label: string, view: keyof typeof views) => HTMLElement} */
    const switchTo = (label, view) =>
      button(label, () => {
        fill(body, views[view]());
        body.querySelector('input')?.focus();
      }, { class: 'quiet' });
    const views = {
      /** @returns {import('../../dom.js').Leaf[]} */
      logIn() {
        const others = [
          open.oidc && form(startProviderLogin, h('button', { class: 'primary' }, `Sign in with ${new URL(open.oidc.issuer).hostname}`)),
          guests && open.guests && form(() => enter(tengen.createGuestSession()), h('button', { class: open.oidc ? null : 'primary' }, 'Continue as a guest')),
        ].filter(Boolean);
        return [
          guest && h('p', { class: 'muted' }, 'The games that you have played as a guest will be left behind.'),
          ...others,
          others.length > 0 && h('p', { class: 'divider' }, 'or with a password'),
          form(({ name, password }) => enter(tengen.createSession({ name, password })), nameField(), passwordField('Password', 'password', 'current-password'), h('button', {}, 'Log in')),
          h('div', { class: 'buttons' }, open.signUp && switchTo('Create an account', 'signUp'), switchTo('Forgot it?', 'reset')),
        ];
      },
      /** @returns {import('../../dom.js').Leaf[]} */
      signUp: () => [
        form(
          ({ name, password, startingRank }) => enter((guest ? tengen.registerGuest : tengen.createAccount)({ name, password, startingRank })),
          h('p', { class: 'muted' }, guest ? 'With an account you keep your games, and can play rated ones.' : 'Choose a name, and a password of 8 characters or more.'),
          nameField(),
          passwordField('Password', 'password', 'new-password'),
          rankField(),
          h('button', { class: 'primary' }, 'Create account'),
        ),
        switchTo('I have an account', 'logIn'),
      ],
      /** @returns {import('../../dom.js').Leaf[]} */
      reset: () => [
        form(
          ({ resetCode, newPassword }) => enter(tengen.redeemResetCode({ resetCode: resetCode.trim(), newPassword }).catch(sayRefusal)),
          h('p', { class: 'muted' }, 'A moderator can give you a code that sets a new password.'),
          field('Code', h('input', { name: 'resetCode', required: true, autocomplete: 'one-time-code', autocapitalize: 'none' })),
          passwordField('New password', 'newPassword', 'new-password'),
          h('button', { class: 'primary' }, 'Set the password'),
        ),
        switchTo('Back', 'logIn'),
      ],
    };
    fill(body, views[open.signUp ? first : 'logIn']());
    return [why && h('p', { class: 'prompt' }, why), body];
  });
}
