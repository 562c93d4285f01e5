import { html } from 'lit';
import { soundSettings } from '#elements/ui/sounds.js';
import { button } from '#elements/ui/widgets.js';
import { t } from './language.js';
import { ui } from './ui.js';

/** The button that opens the switches for sounds, and with them that for notifications. */
export const soundsAndNotifications = (): unknown => soundSettings(ui, notifications);

function notifications(): unknown {
  const permission = window.Notification?.permission;
  if (permission === 'default') return button(t('notifications.allow'), () => Notification.requestPermission());
  return html`<p class="muted">${t(permission === 'granted' ? 'notifications.on' : 'notifications.blocked')}</p>`;
}
