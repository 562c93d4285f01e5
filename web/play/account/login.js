import { h } from '../../dom.js';
import { tengen } from '../server.js';
import { dialog, field, form } from '../widgets.js';

export const nameField = () =>
  field('Name', h('input', { name: 'name', required: true, autocomplete: 'username', autocapitalize: 'none' }));

/** @type {(label: string, name: string, autocomplete: string) => HTMLElement} */
export const passwordField = (label, name, autocomplete) =>
  field(label, h('input', { name, type: 'password', required: true, autocomplete }));

/** Asks for a login if there is none, and resolves with whether there now is one. */
export async function logIn() {
  if (tengen.login) return true;
  return dialog('Take a seat', (done) => [
    form(() => tengen.createGuestSession().then(done), h('button', { class: 'primary' }, 'Continue as a guest')),
    h('p', { class: 'divider' }, 'or play under your own name'),
    form(
      ({ name, password, intent }) =>
        (intent === 'create' ? tengen.createAccount : tengen.createSession)({ name, password }).then(done),
      nameField(),
      passwordField('Password', 'password', 'current-password'),
      h('div', { class: 'buttons' }, h('button', {}, 'Log in'), h('button', { name: 'intent', value: 'create' }, 'Create account')),
    ),
  ]);
}
