import { html, render } from 'lit';
import '#elements/index.js';
import { toastNews } from '#elements/ui/offers.js';
import { enableSounds } from '#elements/ui/sounds.js';
import { ui, player, tengen } from './ui.js';
import { loginLinkPage } from './account/login-link.js';
import { resumeLogouts } from './account/logout.js';
import { finishProviderLogin } from './account/oidc.js';
import { playersPage } from './account/players.js';
import { profilePage } from './account/profile.js';
import { actOnNews } from './attention.js';
import { unlessClosed } from './closed-site.js';
import { dock, keepDockFresh } from './dock.js';
import { homePage, matchPage, studyPage } from './element-pages.js';
import { gamesPage } from './games.js';
import { header, keepHeaderFresh } from './header.js';
import { inboxPage } from './inbox.js';
import { lessonPage } from './lesson/page.js';
import { adminPage } from './moderation/page.js';
import { currentPage, refresh, startRouter, type Page } from './router.js';
import { boardsPage } from './study/boards.js';
import { problemsPage } from './study/problems.js';
import { reviewsPage } from './study/reviews.js';
import { callAtTournamentNews } from './tournament/news.js';
import { tournamentsPage } from './tournament/page.js';

const pages: Record<string, Page> = {
  match: matchPage,
  games: gamesPage,
  inbox: inboxPage,
  player: profilePage,
  players: playersPage,
  learn: lessonPage,
  review: (visit) => (visit.id ? studyPage(visit, { reviewId: visit.id }) : reviewsPage(visit)),
  boards: (visit) => (visit.id ? studyPage(visit, { boardId: visit.id }) : boardsPage(visit)),
  study: (visit) => studyPage(visit, { matchId: visit.id }),
  problems: problemsPage,
  tournaments: tournamentsPage,
  admin: adminPage,
};

const site = (): unknown => html`${header()}
  <main id="page" tabindex="-1">${currentPage()}</main>
  ${ui.notices.renderConnection()}${dock()}${ui.notices.renderAnnouncements()}${ui.dialogs.render()}`;

/** Someone may log in or out in any tab. */
function refreshOnAccountChange(): void {
  const identity = (): string => `${tengen.login?.account.id} ${tengen.login?.account.name}`;
  let known = identity();
  player.keeper.changed.listen(() => known !== (known = identity()) && refresh());
}

ui.serve(document);
ui.drawing.listen(() => render(site(), document.body));
for (const topic of [ui.server.connection, player.changed]) topic.listen(() => ui.redraw());
player.news.listen((news) => {
  toastNews(ui, news);
  actOnNews(news);
});
callAtTournamentNews();
enableSounds(window);
resumeLogouts();
await finishProviderLogin();
refreshOnAccountChange();
player.hold();
keepHeaderFresh();
keepDockFresh();
startRouter({
  ...Object.fromEntries(Object.entries(pages).map(([name, page]) => [name, unlessClosed(page)])),
  // The lobby waits for nothing, so that its socket opens while the catalogue is on its way.
  '': (visit) => homePage(visit).then(() => unlessClosed(async () => {})(visit)),
  login: loginLinkPage,
});
