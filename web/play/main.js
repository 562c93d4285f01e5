import { loginLinkPage } from './account/login-link.js';
import { resumeLogouts } from './account/logout.js';
import { finishProviderLogin } from './account/oidc.js';
import { playersPage } from './account/players.js';
import { profilePage } from './account/profile.js';
import { stoneShapes } from './board/grid.js';
import { loadCatalogue } from './catalogue.js';
import { unlessClosed } from './closed-site.js';
import { gamesPage } from './games.js';
import { showHeader } from './header.js';
import { homePage } from './home/page.js';
import { inboxPage } from './inbox.js';
import { matchPage } from './match/page.js';
import { attempt, showConnection } from './notices.js';
import { showOffers } from './offers.js';
import { followPlayer } from './player.js';
import { stayPresent } from './presence.js';
import { refresh, startRouter } from './router.js';
import { onAccountChange } from './server.js';
import { enableSounds } from './sounds.js';

let session = new AbortController();

function startSession() {
  session.abort();
  const { signal } = (session = new AbortController());
  attempt(() => followPlayer(signal));
}

document.body.append(stoneShapes());
enableSounds();
showConnection();
resumeLogouts();
// Offers are worded from the catalogue. If it cannot be read, the page says so and tries again.
await Promise.allSettled([finishProviderLogin(), loadCatalogue()]);
onAccountChange(() => {
  startSession();
  refresh();
});
startSession();
showHeader();
showOffers();
stayPresent();
/** @type {Record<string, import('./router.js').Page>} */
const pages = {
  '': homePage,
  match: matchPage,
  games: gamesPage,
  inbox: inboxPage,
  player: profilePage,
  players: playersPage,
  // Few visits need these, so they are loaded when one does.
  learn: async (visit) => (await import('./lesson/page.js')).lessonPage(visit),
  review: async (visit) => (await import('./review/page.js')).reviewPage(visit),
  tournaments: async (visit) => (await import('./tournament/page.js')).tournamentsPage(visit),
  admin: async (visit) => (await import('./moderation/page.js')).adminPage(visit),
};
startRouter({ ...Object.fromEntries(Object.entries(pages).map(([name, page]) => [name, unlessClosed(page)])), login: loginLinkPage });
