/** @import { Table } from './table.js' */
import { h } from '../../dom.js';

/**
 * A tab's panel. `show` is called whenever it comes into or goes out of view.
 * @typedef {{ element: HTMLElement, show?: (shown: boolean) => void }} Panel
 */

/**
 * @param {Table} table
 * @param {{ Log: Panel, Chat: Panel }} panels
 */
export function tabs(table, panels) {
  const entries = Object.entries(panels).map(([name, panel], i) => {
    const tab = h('button', { role: 'tab', id: `tab-${name}`, 'aria-controls': `panel-${name}`, onclick: () => select(i) }, name);
    const holder = h('div', { role: 'tabpanel', id: `panel-${name}`, 'aria-labelledby': tab.id }, panel.element);
    return { tab, holder, panel };
  });
  let selected = 0;

  /** @param {number} index */
  function select(index) {
    selected = index;
    entries.forEach(({ tab, holder, panel }, i) => {
      tab.ariaSelected = String(i === index);
      tab.tabIndex = i === index ? 0 : -1;
      holder.hidden = i !== index;
      panel.show?.(i === index);
    });
    entries[index].tab.classList.remove('unread');
  }

  /** @param {KeyboardEvent} event */
  function keydown({ key }) {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    select((selected + 1) % entries.length);
    entries[selected].tab.focus();
  }

  table.watch((event) => {
    const chat = entries.find(({ panel }) => panel === panels.Chat);
    if (event?.chat && !event.chat.muted && chat?.holder.hidden) chat.tab.classList.add('unread');
  });
  select(0);
  return h(
    'section',
    { class: 'card tabs' },
    h('div', { role: 'tablist', onkeydown: keydown }, entries.map(({ tab }) => tab)),
    entries.map(({ holder }) => holder),
  );
}

/**
 * A list that grows at the bottom, and follows it unless the reader has scrolled up.
 * @param {string} label
 */
export function feed(label) {
  const list = h('ol');
  // A reversed column starts at its end and stays there, with no script.
  return { list, element: h('div', { class: 'feed', role: 'group', tabindex: 0, 'aria-label': label }, list) };
}
