import { byId, fill, h } from '../dom.js';
import { logIn } from './account/login.js';
import { playersPage } from './account/players.js';
import { profilePage } from './account/profile.js';
import { homePage } from './home/page.js';
import { followInbox } from './inbox.js';
import { matchPage } from './match/page.js';
import { attempt } from './notices.js';
import { showOffers } from './offers.js';
import { links, refresh, startRouter } from './router.js';
import { onAccountChange, tengen } from './server.js';

let session = new AbortController();

function startSession() {
  session.abort();
  session = new AbortController();
  const account = tengen.login?.account;
  fill(
    byId('account'),
    account
      ? h('a', { class: 'button quiet', href: links.player(account.id) }, h('bdi', {}, account.name))
      : h('button', { onclick: () => logIn() }, 'Log in'),
  );
  attempt(() => followInbox(session.signal));
}

onAccountChange(() => {
  startSession();
  refresh();
});
showOffers();
startSession();
startRouter({ '': homePage, match: matchPage, player: profilePage, players: playersPage });
