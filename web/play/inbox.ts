import type { InboxItem } from '@tengen/client';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { isLookingElsewhere } from '#elements/server/follow.js';
import { offer } from '#elements/ui/offers.js';
import { button, heldAtFirst, when } from '#elements/ui/widgets.js';
import { moment } from '#elements/words/words.js';
import { setTitle } from './attention.js';
import { t } from './language.js';
import { links } from './links.js';
import type { Visit } from './router.js';
import { soundsAndNotifications } from './sound-settings.js';
import { keyOf, timeOfItem } from './tournament/news.js';
import { player, tengen, ui } from './ui.js';

/** A challenge is shown from the player's own stream, for as long as it waits. */
const news = (): InboxItem[] => player.inbox.items.filter(({ kind, message }) => message && kind !== 'INBOX_KIND_CHALLENGE_RECEIVED');

/** How many things wait for the player in the inbox: challenges to answer, and unread news. */
export function waitingInInbox(): number {
  const { offers } = player;
  return [...offers.challenges.values()].filter((challenge) => !offers.isOwn(challenge)).length + news().filter(({ read }) => !read).length;
}

export async function inboxPage({ signal, show }: Visit): Promise<void> {
  // Items stay bold for as long as the visit that first showed them.
  const fresh = new Set<string>();
  function markRead(): void {
    const unread = isLookingElsewhere() ? [] : news().filter((item) => !item.read && !fresh.has(keyOf(item)));
    for (const item of unread) fresh.add(keyOf(item));
    // If this fails they are still unread on the next visit.
    if (unread.length > 0) tengen.markInboxRead({ ids: unread.map(({ id }) => id) }).catch(() => {});
  }
  player.changed.listen(markRead, signal);
  addEventListener('focus', markRead, { signal });
  markRead();
  setTitle(t('inbox.title'));
  show(
    () => html`<div class="narrow stack">
      <div class="heading"><h1>${t('inbox.title')}</h1>${soundsAndNotifications()}</div>
      ${tengen.login ? [challenges(), items(fresh)] : button(t('login.logIn'), () => ui.logIn())}
    </div>`,
  );
}

function challenges(): unknown {
  const pending = [...player.offers.challenges.values()];
  const list = html`<ul class="rows" id="challenges" ${heldAtFirst}>
    ${pending.map((challenge) => html`<li data-id=${challenge.id}>${offer(ui, challenge)}</li>`)}
    ${when(pending.length === 0, () => html`<li class="empty">${t('inbox.noChallenges')}</li>`)}
  </ul>`;
  // When the list changes it is a new one, which ignores a tap that was meant for the old.
  return html`<section class="card"><h2>${t('inbox.challenges')}</h2>${keyed(String(pending.map(({ id }) => id)), list)}</section>`;
}

function newsRow(item: InboxItem, isFresh: boolean): unknown {
  const { id, message, text, time, matchId, tournamentId } = item;
  const link = matchId ? links.match(matchId) : tournamentId && links.tournament(tournamentId);
  return html`<li>
    <div class="grow">
      <p class=${isFresh ? 'new' : ''}>${message}</p>
      ${when(timeOfItem(item), () => html`<p>${timeOfItem(item)}</p>`)}
      ${when(text, () => html`<blockquote>${text}</blockquote>`)}
      <small>${moment(t, time)}</small>
    </div>
    ${when(link, () => html`<a class="button" href=${link}>${t('common.open')}</a>`)}
    ${button(t('inbox.dismiss'), () => tengen.markInboxRead({ ids: [id], dismiss: true }), { look: 'quiet', subject: id })}
  </li>`;
}

function items(fresh: Set<string>): unknown {
  const row = (item: InboxItem): unknown => newsRow(item, fresh.has(keyOf(item)));
  return html`<section class="card">
    <h2>${t('inbox.news')}</h2>
    <ul class="rows" id="news">${repeat(news(), ({ id }) => id, row)}${when(news().length === 0, () => html`<li class="empty">${t('inbox.nothing')}</li>`)}</ul>
  </section>`;
}
