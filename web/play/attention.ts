// The tab's title, and the ways to reach a player who is looking elsewhere.
import { isLookingElsewhere } from '#elements/server/follow.js';
import { isLive } from '#elements/server/needs.js';
import type { News } from '#elements/server/player.js';
import { toastNews } from '#elements/ui/offers.js';
import { sound } from '#elements/ui/sounds.js';
import { t } from './language.js';
import { links } from './links.js';
import { player, ui } from './ui.js';

let title = '';
let unseen = '';

function drawTitle(): void {
  if (!isLookingElsewhere()) unseen = '';
  document.title = [unseen ? `● ${unseen}` : title, 'Tengen'].filter(Boolean).join(' · ');
}

addEventListener('focus', drawTitle);
document.addEventListener('visibilitychange', drawTitle);

export function setTitle(text = ''): void {
  title = text;
  drawTitle();
}

/** Calls the player, or takes them to a game that has begun unless they are in the middle of another. */
export function actOnNews(news: News): void {
  if (news.kind === 'began') {
    ui.notices.announce(t('news.began'));
    callPlayer(t('news.began'), links.match(news.matchId));
  }
  if (news.kind === 'ready' && !player.isPlaying) ui.open(news.matchId);
  if (news.kind === 'challenged') callPlayer(t('news.challenged', { name: news.challenge.challenger.name }), links.inbox);
  if (news.kind === 'needed' && (isLookingElsewhere() || !player.isShown(news.matchId))) callPlayer(t(`need.${news.need}`), links.match(news.matchId));
  if (news.kind === 'arranged') {
    const matchId = news.match.id;
    if (!isLive(news.match) && !location.hash.startsWith(links.tournament())) return callPlayer(t('news.arranged'), links.match(matchId));
    actOnNews({ kind: 'began', matchId });
    const ready: News = { kind: 'ready', matchId, rematchOf: '' };
    toastNews(ui, ready);
    if (!isLookingElsewhere()) actOnNews(ready);
  }
}

/**
 * Makes a sound. If the player is elsewhere, it also puts the news in the title
 * until they are back, and in a notification if they have allowed those.
 * @param link Where the notification leads.
 */
export function callPlayer(text: string, link: string): void {
  sound('alert');
  unseen = text;
  drawTitle();
  if (!isLookingElsewhere() || window.Notification?.permission !== 'granted') return;
  try {
    // With one tag, several tabs give one notification.
    const notification = new Notification(text, { tag: `${link} ${text}`, icon: 'assets/icon.svg' });
    notification.addEventListener('click', () => {
      window.focus();
      location.hash = link;
      notification.close();
    });
  } catch {
    // Chrome on Android allows them only from a service worker. The title and the sound remain.
  }
}
