// The pages that are an element, and how the web client answers their events.
import { html } from 'lit';
import type { TengenEvent } from '#elements/events.js';
import type { Subject } from '#elements/links.js';
import { when } from '#elements/ui/widgets.js';
import { setTitle } from './attention.js';
import { nextGameLink, noteVisit } from './games.js';
import { t } from './language.js';
import { links } from './links.js';
import type { Visit } from './router.js';
import { tryAgainButton } from './study/mistakes.js';
import { player, ui } from './ui.js';

function logIn({ detail }: TengenEvent<'tengen-login'>): void {
  detail.waitFor(detail.needsAccount ? ui.requireAccount(t('join.needsAccount')) : ui.logIn());
}

/** The dock shows it, and goes on doing so after the element has left the page. */
function showNotice(event: TengenEvent<'tengen-notice'>): void {
  event.preventDefault();
  ui.toast(event.detail.text, event.detail.error);
}

export async function homePage({ show }: Visit): Promise<void> {
  const link = (address: string, text: string): unknown => html`<a href=${address}>${text}</a>`;
  show(
    () => html`<h1 class="unseen">${t('end.lobby')}</h1>
      <tengen-lobby .links=${links} @tengen-login=${logIn} @tengen-notice=${showNotice}>
        <p>${t.rich('home.newcomer', { lesson: link(links.lesson, t('home.lesson')) })}</p>
      </tengen-lobby>`,
  );
}

export async function matchPage({ id, query, show }: Visit): Promise<void> {
  if (!id) throw new Error(t('page.missing'));
  function onChange({ detail }: TengenEvent<'tengen-change'>): void {
    setTitle(detail.status);
    noteVisit(detail.match);
  }
  show(
    () => html`<h1 class="unseen">${t('page.match')}</h1>
      <tengen-match .matchId=${id} .inviteCode=${query.get('invite') ?? ''} .links=${links} @tengen-login=${logIn} @tengen-notice=${showNotice} @tengen-change=${onChange}>
        ${nextGameLink(id)}
        ${when(player.isStaff, () => html`<a slot="about" class="button quiet" href=${links.admin('games', id)}>${t('profile.moderate')}</a>`)}
      </tengen-match>`,
  );
}

export async function studyPage({ query, show }: Visit, { boardId, reviewId, matchId }: Subject): Promise<void> {
  const inviteCode = query.get('invite') ?? '';
  let tryAgain: unknown;
  function onReview({ detail }: TengenEvent<'tengen-review'>): void {
    tryAgain = tryAgainButton(detail);
    ui.redraw();
  }
  setTitle(t('header.study'));
  show(
    () => html`<h1 class="unseen">${t('header.study')}</h1>
      <tengen-study .boardId=${boardId} .reviewId=${reviewId} .matchId=${matchId} .inviteCode=${inviteCode} .links=${links}
        @tengen-login=${logIn} @tengen-notice=${showNotice} @tengen-review=${onReview}>${tryAgain}</tengen-study>`,
  );
}
