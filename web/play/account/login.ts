import type { Session } from '@tengen/client';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { field, form } from '#elements/ui/forms.js';
import { button, when } from '#elements/ui/widgets.js';
import { sayRefusal } from '#elements/words/errors.js';
import { t } from '../language.js';
import { catalogue, tengen, ui } from '../ui.js';
import { endLogin } from './logout.js';
import { startProviderLogin } from './oidc.js';
import { rankField } from './rank.js';

type View = 'logIn' | 'signUp' | 'reset';

const nameField = (): unknown => field(t('login.name'), html`<input name="name" required autocomplete="username" autocapitalize="none">`);

export const passwordField = (label: string, name: string, autocomplete: string): unknown =>
  field(label, html`<input name=${name} type="password" required autocomplete=${autocomplete}>`);

export const submit = (label: string, look = 'primary'): unknown => html`<button class=${look}>${label}</button>`;

/** Offers the ways in that the server has open. Each has a form of its own, so that Enter does what its one button says. */
export async function openLogin(first: View, { guests = false, why = '' } = {}): Promise<boolean> {
  await catalogue.load();
  const open = catalogue.waysIn;
  const guest = tengen.login;
  let shown = open.signUp ? first : 'logIn';

  async function enter(call: Promise<Session>, done: () => void): Promise<void> {
    const { account } = await call;
    done();
    // The guest that was here can never be logged in as again, so its open matches should not wait for it.
    if (guest && guest.account.id !== account.id) endLogin(guest.refreshToken);
  }

  function switchTo(label: string, view: View): unknown {
    function change(): void {
      shown = view;
      ui.redraw();
      queueMicrotask(() => document.querySelector<HTMLElement>('dialog input')?.focus());
    }
    return button(label, change, { look: 'quiet' });
  }

  const views: Record<View, (done: () => void) => unknown> = {
    logIn: (done) => [
      guest && html`<p class="muted">${t('login.guestLeftBehind')}</p>`,
      open.oidc && form(startProviderLogin, submit(t('login.provider', { provider: new URL(open.oidc.issuer).hostname }))),
      when(guests && open.guests, () => form(() => enter(tengen.createGuestSession(), done), submit(t('login.asGuest'), open.oidc ? '' : 'primary'))),
      when(open.oidc || (guests && open.guests), () => html`<p class="divider">${t('login.orPassword')}</p>`),
      form(({ name, password }) => enter(tengen.createSession({ name, password }), done), [
        nameField(),
        passwordField(t('login.password'), 'password', 'current-password'),
        submit(t('login.logIn'), ''),
      ]),
      html`<div class="buttons">${when(open.signUp, () => switchTo(t('login.toSignUp'), 'signUp'))}${switchTo(t('login.forgot'), 'reset')}</div>`,
    ],
    signUp: (done) => [
      form(({ name, password, startingRank }) => enter((guest ? tengen.registerGuest : tengen.createAccount)({ name, password, startingRank }), done), [
        html`<p class="muted">${t(guest ? 'login.whyAccount' : 'login.signUpAdvice')}</p>`,
        nameField(),
        passwordField(t('login.password'), 'password', 'new-password'),
        rankField(),
        submit(t('login.create')),
      ]),
      switchTo(t('login.haveAccount'), 'logIn'),
    ],
    reset: (done) => [
      form(({ resetCode, newPassword }) => enter(tengen.redeemResetCode({ resetCode: resetCode.trim(), newPassword }).catch(sayRefusal), done), [
        html`<p class="muted">${t('login.resetAdvice')}</p>`,
        field(t('login.code'), html`<input name="resetCode" required autocomplete="one-time-code" autocapitalize="none">`),
        passwordField(t('login.newPassword'), 'newPassword', 'new-password'),
        submit(t('login.setPassword')),
      ]),
      switchTo(t('login.back'), 'logIn'),
    ],
  };

  return ui.dialogs.show(t('login.title'), (done) => [when(why, () => html`<p class="prompt">${why}</p>`), keyed(shown, views[shown](done))]);
}
