/** @import { Channel, ChatMessage } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { fill, h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { messageActions } from '../moderation/reports.js';
import { attempt } from '../notices.js';
import { tengen } from '../server.js';
import { button, entry, setting } from '../widgets.js';
import { feed } from './tabs.js';

/**
 * Both chat channels, as far as the viewer may read them.
 * @param {Table} table
 * @returns {import('./tabs.js').Panel}
 */
export function chat(table) {
  const { id, inviteCode, signal } = table;
  const { list, element } = feed('Chat');
  // A message can come both in a listing and as an event, and before or after word of its removal.
  /** @type {Map<ChatMessage['id'], ChatMessage>} */
  const messages = new Map();
  const removed = new Set();

  /** @param {ChatMessage[]} more */
  function add(more) {
    for (const message of more) messages.set(message.id, message);
    const heard = [...messages.values()].filter(({ muted }) => !muted).sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
    fill(list, heard.map(line), heard.length === 0 && h('li', { class: 'muted' }, 'No messages yet.'));
  }

  /** @param {ChatMessage} message */
  function line(message) {
    const erased = message.removed || removed.has(message.id);
    return h(
      'li',
      {},
      !erased && messageActions(table, message),
      message.channel === 'CHANNEL_SPECTATORS' && [h('span', { class: 'tag' }, 'Spectator'), ' '],
      h('b', {}, h('bdi', {}, message.senderName)),
      ' ',
      erased ? h('i', { class: 'muted' }, 'Message removed') : h('bdi', {}, message.text),
    );
  }

  /** @param {Channel} channel */
  async function read(channel) {
    let pageToken = '';
    do {
      const page = await tengen.listMessages({ id, inviteCode, channel, pageToken }, { signal });
      add(page.messages);
      pageToken = page.nextPageToken;
    } while (pageToken);
  }

  async function readAll() {
    await read('CHANNEL_PLAYERS');
    if (!table.match.you || table.match.result) await read('CHANNEL_SPECTATORS');
  }

  const mute = setting('Mute opponent', 'mute', (muted) => table.act(tengen.updateSeat({ id, muted })).then(readAll));
  const placeholder = table.match.you ? 'Say something' : 'Talk to other spectators';
  const say = entry({ id: 'say', label: 'Message', placeholder, action: 'Send' }, (text) => tengen.sendMessage({ id, inviteCode, text }));
  attempt(readAll);
  table.watch((event) => {
    mute.show(Boolean(table.match.you?.muted));
    for (const messageId of event?.messageRemoved?.ids ?? []) removed.add(messageId);
    if (event?.chat || event?.messageRemoved) add(event.chat ? [event.chat] : []);
    if (event?.snapshot || event?.finished) attempt(readAll);
  });
  return { element: h('div', { class: 'panel' }, element, tengen.login ? say : button('Log in to chat', logIn), table.match.you && mute.element) };
}
