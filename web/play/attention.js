// The tab's title, and the ways to reach a player who is looking elsewhere.
import { sound } from './sounds.js';

let title = '';
let news = '';

export const isLookingElsewhere = () => document.hidden || !document.hasFocus();

function drawTitle() {
  if (!isLookingElsewhere()) news = '';
  document.title = [news ? `● ${news}` : title, 'Tengen'].filter(Boolean).join(' · ');
}
addEventListener('focus', drawTitle);
document.addEventListener('visibilitychange', drawTitle);

/** @param {string} [text] */
export function setTitle(text = '') {
  title = text;
  drawTitle();
}

/**
 * Makes a sound. If the player is elsewhere, it also puts the news in the title
 * until they are back, and in a notification if they have allowed those.
 * @param {string} text
 * @param {string} link Where the notification leads.
 */
export function callPlayer(text, link) {
  sound('alert');
  news = text;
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
