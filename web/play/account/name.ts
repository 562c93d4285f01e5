import type { Session } from '@tengen/client';
import { html } from 'lit';
import { field, form } from '#elements/ui/forms.js';
import { moment, sentences } from '#elements/words/words.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';

function nameForm(advice: string, done: () => void, later?: unknown): unknown {
  return form(
    ({ name }) => tengen.renameOwnAccount({ name }).then(done),
    html`<p>${advice}</p>
      ${field(t('login.name'), html`<input name="name" required autocomplete="off" autocapitalize="none">`)}
      <div class="buttons">${later}<button class="primary">${t('name.take')}</button></div>`,
  );
}

export async function changeName(): Promise<void> {
  const { account, nextRenameTime } = await tengen.getOwnAccount({});
  const advice = sentences(t, t('name.advice'), account.kind === 'ACCOUNT_KIND_PASSWORD' && t('name.logInWithIt'));
  await ui.dialogs.show(t('name.change'), (done) => (nextRenameTime ? html`<p>${t('name.tooSoon', { time: moment(t, nextRenameTime) })}</p>` : nameForm(advice, done)));
}

/** Asks for a name if the server had to make one up. */
export function askForName({ account, nameMadeUp }: Session): void {
  if (!nameMadeUp) return;
  const advice = t('name.madeUp', { name: account.name });
  ui.dialogs.show(t('name.choose'), (done, cancel) => nameForm(advice, done, html`<button type="button" @click=${cancel}>${t('name.later')}</button>`));
}
