// The link by which a site hands over a login: #/login?code=CODE&page=admin
import { createClient } from '@tengen/client';
import { sayRefusal } from '#elements/words/errors.js';
import { t } from '../language.js';
import { links } from '../links.js';
import { refresh, type Visit } from '../router.js';
import { tengen, ui } from '../ui.js';
import { endLogin } from './logout.js';
import { askForName } from './name.js';

export async function loginLinkPage({ query, signal }: Visit): Promise<void> {
  // The code is kept out of the browser's history.
  history.replaceState(null, '', links.lobby + (query.get('page') ?? '').replace(/^\//, ''));
  // A client of its own, so that the login which is here stays until the player agrees.
  const apart = createClient({ baseUrl: ui.server.url, webSocket: false, language: t.language });
  const session = await apart.redeemLoginCode({ code: query.get('code') ?? '' }).catch(sayRefusal);
  const { name } = session.account;
  const earlier = tengen.login;
  const isAnother = earlier !== null && earlier.account.id !== session.account.id;
  if (isAnother && !(await ui.dialogs.confirm(t('link.question', { name }), { yes: t('link.yes'), detail: t('link.detail', { name: earlier.account.name }) }))) {
    endLogin(session.refreshToken);
  } else {
    if (isAnother) endLogin(earlier.refreshToken);
    tengen.setSession(session);
    ui.toast(t('link.done', { name }));
    askForName(session);
  }
  // A change of account has started the page already.
  if (!signal.aborted) refresh();
}
