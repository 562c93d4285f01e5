/** @import { Switch } from './preferences.js' */
import { fill, h } from '../dom.js';
import { dialog } from './dialog.js';
import { isOn, switches, turn } from './preferences.js';
import { button, checkbox } from './widgets.js';

/** The button that opens the switches for sounds and notifications. */
export function soundSettings() {
  const names = /** @type {Switch[]} */ (Object.keys(switches));
  const open = () =>
    dialog('Sounds and notifications', () => [
      ...names.map((name) => checkbox(switches[name], { name, checked: isOn(name), onchange: ({ target }) => turn(name, target.checked) })),
      notifications(),
    ]);
  return button('Sounds', open, { class: 'quiet' });
}

function notifications() {
  const element = h('div', { class: 'stack' });
  const ask = () => Notification.requestPermission().then(draw);
  function draw() {
    const permission = window.Notification?.permission;
    const state = permission === 'granted' ? 'Notifications are on. Your browser’s site settings turn them off.' : 'Your browser blocks notifications from this site.';
    fill(element, permission === 'default' ? button('Allow notifications', ask) : h('p', { class: 'muted' }, state));
  }
  draw();
  return element;
}
