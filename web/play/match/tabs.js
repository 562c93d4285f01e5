/** @import { Table } from './table.js' */
import { h } from '../../dom.js';
import { tengen } from '../server.js';

/**
 * A tab's panel. `show` is called whenever it comes into or goes out of view.
 * @typedef {{ element: HTMLElement, show?: (shown: boolean) => void }} Panel
 */

/**
 * The log and the chat. On a phone they are below the fold, so `unread` is a mark to put higher up.
 * @param {Table} table
 * @param {{ Log: Panel, Chat: Panel }} panels
 */
export function tabs(table, panels) {
  const entries = Object.entries(panels).map(([name, panel], i) => {
    const tab = h('button', { role: 'tab', id: `tab-${name}`, 'aria-controls': `panel-${name}`, onclick: () => select(i) }, name);
    const holder = h('div', { role: 'tabpanel', id: `panel-${name}`, 'aria-labelledby': tab.id }, panel.element);
    return { tab, holder, panel };
  });
  const chatIndex = Object.keys(panels).indexOf('Chat');
  const unread = h('button', { class: 'quiet unread', id: 'unread', 'aria-label': 'Unread chat', hidden: true, onclick: showChat }, 'Chat');
  const element = h(
    'section',
    { class: 'card tabs' },
    h('div', { role: 'tablist', onkeydown: keydown }, entries.map(({ tab }) => tab)),
    entries.map(({ holder }) => holder),
  );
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
    if (index === chatIndex) unread.hidden = true;
  }

  function showChat() {
    select(chatIndex);
    element.scrollIntoView({ block: 'end' });
    entries[chatIndex].tab.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  function keydown({ key }) {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    select((selected + 1) % entries.length);
    entries[selected].tab.focus();
  }

  table.watch((event) => {
    if (!event?.chat?.text || event.chat.senderId === tengen.login?.account.id) return;
    const { tab, holder } = entries[chatIndex];
    if (holder.hidden) tab.classList.add('unread');
    if (holder.hidden || holder.getBoundingClientRect().bottom > innerHeight + 60) unread.hidden = false;
  });
  select(0);
  new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && (unread.hidden = true), { threshold: 0.8 }).observe(entries[chatIndex].holder);
  return { element, unread };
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
