/** @import { Channel, ChatMessage } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { fill, h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { attempt } from '../notices.js';
import { tengen } from '../server.js';
import { button, form } from '../widgets.js';
import { feed } from './tabs.js';

/**
 * Both chat channels, as far as the viewer may read them.
 * @param {Table} table
 * @returns {import('./tabs.js').Panel}
 */
export function chat(table) {
  const { id, inviteCode, signal } = table;
  const { list, element } = feed('Chat');
  // A message can come both in a listing and as an event.
  /** @type {Map<string, ChatMessage>} */
  const messages = new Map();

  /** @param {ChatMessage[]} more */
  function add(more) {
    for (const message of more) messages.set(`${message.time} ${message.channel} ${message.senderId}`, message);
    const heard = [...messages.values()].filter(({ muted }) => !muted).sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
    fill(list, heard.map(line), heard.length === 0 && h('li', { class: 'muted' }, 'No messages yet.'));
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

  const setMuted = () => table.act(tengen.updateSeat({ id, muted: mute.checked })).then(readAll);
  const mute = h('input', { type: 'checkbox', checked: table.match.you?.muted });
  mute.addEventListener('change', () => attempt(setMuted));
  const placeholder = table.match.you ? 'Say something' : 'Talk to other spectators';
  const entry = form(
    ({ text }) => tengen.sendMessage({ id, inviteCode, text }),
    h('div', { class: 'entry' }, h('input', { name: 'text', id: 'say', required: true, autocomplete: 'off', placeholder, 'aria-label': 'Message' }), h('button', {}, 'Send')),
  );
  attempt(readAll);
  table.watch((event) => {
    if (event?.chat) add([event.chat]);
    if (event?.snapshot || event?.finished) attempt(readAll);
  });
  return {
    element: h(
      'div',
      { class: 'panel' },
      element,
      tengen.login ? entry : button('Log in to chat', logIn),
      table.match.you && h('label', { class: 'check' }, mute, 'Mute opponent'),
    ),
  };
}

/** @param {ChatMessage} message */
function line({ channel, senderName, text }) {
  return h(
    'li',
    {},
    channel === 'CHANNEL_SPECTATORS' && [h('span', { class: 'tag' }, 'Spectator'), ' '],
    h('b', {}, h('bdi', {}, senderName)),
    ' ',
    h('bdi', {}, text),
  );
}
