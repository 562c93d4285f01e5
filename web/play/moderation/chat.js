/** @import { Channel, ChatMessage } from '@tengen/client' */
import { h } from '../../dom.js';
import { links } from '../router.js';
import { tengen } from '../server.js';
import { pagedList } from '../widgets.js';
import { moment } from '../words.js';
import { removeMessage } from './acts.js';

/**
 * One channel of a game's chat, private or not, with a way to remove each line.
 * @type {(id: string, channel: Channel, signal: AbortSignal, onRemoved: () => void) => HTMLElement}
 */
export function chatOf(id, channel, signal, onRemoved) {
  const list = pagedList(async (pageToken) => {
    const { messages, nextPageToken } = await tengen.listMessages({ id, channel, pageToken }, { signal });
    return { items: messages.map(row), nextPageToken };
  }, 'Nothing was said.');

  function changed() {
    list.reload();
    onRemoved();
  }

  /** @param {ChatMessage} message */
  function row({ id: messageId, senderId, senderName, text, time, removed, muted }) {
    const sender = h('bdi', {}, senderName);
    const missing = removed ? 'Message removed' : muted && 'Hidden, since you have blocked or muted its sender';
    return h(
      'li',
      {},
      h(
        'div',
        { class: 'grow whole' },
        h('blockquote', {}, missing ? h('i', {}, missing) : text),
        h('small', {}, senderId ? h('a', { href: links.admin('accounts', senderId) }, sender) : sender, ` · ${moment(time)}`),
      ),
      !removed && removeMessage(id, messageId, changed),
    );
  }
  const whose = channel === 'CHANNEL_SPECTATORS' ? 'spectators' : 'players';
  return h('section', { class: 'card', id: `${whose}-chat` }, h('h2', {}, `The ${whose}’ chat`), list.element);
}
