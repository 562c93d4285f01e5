import type { Channel, ChatMessage } from '@tengen/client';
import { html } from 'lit';
import { PagedList } from '#elements/ui/paged.js';
import { removeMessage } from '#elements/ui/reports.js';
import { isolated, when } from '#elements/ui/widgets.js';
import { moment } from '#elements/words/words.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';
import type { View } from './page.js';
import { accountLink } from './widgets.js';

/** One channel of a game's chat, private or not, with a way to remove each line. */
export function chatOf(id: string, channel: Channel, signal: AbortSignal, onRemoved: () => void): View {
  const list = new PagedList(ui, async (pageToken) => {
    const { messages, nextPageToken } = await tengen.listMessages({ id, channel, pageToken }, { signal });
    return { items: messages, nextPageToken };
  });

  function changed(): void {
    list.reload();
    onRemoved();
  }

  function row({ id: messageId, senderId, senderName, text, time, removed, muted }: ChatMessage): unknown {
    return html`<li>
      <div class="grow whole">
        <blockquote>${removed || muted ? html`<i>${t(removed ? 'chat.removed' : 'admin.mutedMessage')}</i>` : text}</blockquote>
        <small>${senderId ? accountLink(senderId, senderName) : isolated(senderName)} · ${moment(t, time)}</small>
      </div>
      ${when(!removed, () => removeMessage(ui, id, messageId, changed))}
    </li>`;
  }

  const isSpectators = channel === 'CHANNEL_SPECTATORS';
  return () => html`<section class="card" id=${isSpectators ? 'spectators-chat' : 'players-chat'}>
    <h2>${t(isSpectators ? 'admin.spectatorsChat' : 'admin.playersChat')}</h2>
    ${list.render(row, t('admin.nothingSaid'))}
  </section>`;
}
