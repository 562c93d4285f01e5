/** @import { Session } from '@tengen/client' */
import { h } from '../../dom.js';
import { dialog } from '../dialog.js';
import { tengen } from '../server.js';
import { field, form } from '../widgets.js';
import { moment } from '../words.js';

/** @type {(advice: string, done: () => void, later?: HTMLElement) => HTMLElement} */
const nameForm = (advice, done, later) =>
  form(
    ({ name }) => tengen.renameOwnAccount({ name }).then(done),
    h('p', {}, advice),
    field('Name', h('input', { name: 'name', required: true, autocomplete: 'off', autocapitalize: 'none' })),
    h('div', { class: 'buttons' }, later, h('button', { class: 'primary' }, 'Take this name')),
  );

export async function changeName() {
  const { account, nextRenameTime } = await tengen.getOwnAccount({});
  const logIn = account.kind === 'ACCOUNT_KIND_PASSWORD' ? ' You will log in with the new one.' : '';
  await dialog('Change name', (done) =>
    nextRenameTime
      ? h('p', {}, `A name can be changed once in 30 days. Yours can be changed again from ${moment(nextRenameTime)}.`)
      : nameForm(`You can change your name once in 30 days, and anyone may then take the old one.${logIn}`, done),
  );
}

/**
 * Asks for a name if the server had to make one up.
 * @param {Session} session
 */
export function askForName({ account, nameMadeUp }) {
  if (!nameMadeUp) return;
  const advice = `Other players see you as ${account.name}. The name that you choose is public, and need not be your real one.`;
  dialog('Choose a name', (done, cancel) => nameForm(advice, done, h('button', { type: 'button', onclick: cancel }, 'Later')));
}
