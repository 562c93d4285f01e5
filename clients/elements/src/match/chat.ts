import type { Channel, ChatMessage, Event } from '@tengen/client';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { entry } from '../ui/forms.js';
import { removeMessage, report } from '../ui/reports.js';
import { Setting } from '../ui/setting.js';
import { button, isolated, when } from '../ui/widgets.js';
import { feed } from './feed.js';
import type { Table } from './table.js';

/** Both chat channels, as far as the viewer may read them. */
export class Chat {
  /** Whether someone else has written since the chat was last in view. */
  hasUnread: boolean;

  readonly #table: Table;
  readonly #mute: Setting;
  // A message can come both in a listing and as an event, and before or after word of its removal.
  readonly #messages = new Map<string, ChatMessage>();
  readonly #removed = new Set<string>();
  #heard: ChatMessage[] = [];
  #isInView = false;
  #isMarking = false;

  readonly #observer = new IntersectionObserver(
    (changes) => {
      this.#isInView = changes[changes.length - 1].intersectionRatio >= 0.6;
      this.#markIfSeen();
    },
    { threshold: 0.6 },
  );

  constructor(table: Table) {
    const { id, signal, tengen, ui } = (this.#table = table);
    this.hasUnread = Boolean(table.match.you?.unreadChat);
    this.#mute = new Setting(ui, (muted) => table.act(tengen.updateSeat({ id, muted })).then(() => this.#readAll()));
    ui.attempt(() => this.#readAll());
    table.watch((event) => event && this.#receive(event));
    document.addEventListener('visibilitychange', () => this.#markIfSeen(), { signal });
    signal.addEventListener('abort', () => this.#observer.disconnect());
  }

  #receive({ chat, messageRemoved, snapshot, finished }: Event): void {
    const { ui } = this.#table;
    for (const messageId of messageRemoved?.ids ?? []) this.#removed.add(messageId);
    if (chat || messageRemoved) this.#add(chat ? [chat] : []);
    if (snapshot || finished) ui.attempt(() => this.#readAll());
    this.hasUnread ||= Boolean(snapshot?.you?.unreadChat || (chat?.text && chat.senderId !== ui.player.id));
    this.#markIfSeen();
  }

  /** Tells the server too, for the player's list of games on every device. */
  async #markIfSeen(): Promise<void> {
    const table = this.#table;
    const { id, match, tengen, ui } = table;
    if (!this.#isInView || document.hidden) return;
    this.hasUnread = false;
    ui.redraw();
    if (this.#isMarking || !match.you?.unreadChat || match.result) return;
    this.#isMarking = true;
    // If this fails, the next event brings another try.
    const isMarked = await table.act(tengen.updateSeat({ id, chatRead: true })).then(() => true, () => false);
    this.#isMarking = false;
    if (isMarked && table.match.version > match.version) this.#markIfSeen();
  }

  #add(more: ChatMessage[]): void {
    for (const message of more) this.#messages.set(message.id, message);
    this.#heard = [...this.#messages.values()].filter(({ muted }) => !muted).sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  }

  async #readAll(): Promise<void> {
    await this.#read('CHANNEL_PLAYERS');
    const { you, result } = this.#table.match;
    if (!you || result) await this.#read('CHANNEL_SPECTATORS');
  }

  async #read(channel: Channel): Promise<void> {
    const { id, inviteCode, signal, tengen } = this.#table;
    let pageToken = '';
    do {
      const page = await tengen.listMessages({ id, inviteCode, channel, pageToken }, { signal });
      this.#add(page.messages);
      pageToken = page.nextPageToken;
    } while (pageToken);
  }

  readonly #observe = (element?: Element): void => element && this.#observer.observe(element);

  render(): unknown {
    const { id, inviteCode, match, tengen, ui, t } = this.#table;
    const heard = this.#heard;
    const lines = (): unknown => (heard.length > 0 ? heard.map((message) => this.#line(message)) : html`<li class="muted">${t('chat.none')}</li>`);
    const words = { id: 'say', label: t('chat.message'), placeholder: t(match.you ? 'chat.placeholder' : 'chat.toSpectators'), action: t('chat.send') };
    return html`<div class="panel" ${ref(this.#observe)}>
      ${guard([heard, ui.player.isStaff], () => feed(t('tab.chat'), lines()))}
      ${tengen.login ? entry(words, (text) => tengen.sendMessage({ id, inviteCode, text })) : button(t('chat.logIn'), () => ui.logIn())}
      ${match.you && this.#mute.render('mute', t('chat.mute'), match.you.muted)}
    </div>`;
  }

  #line(message: ChatMessage): unknown {
    const { t } = this.#table;
    const isErased = message.removed || this.#removed.has(message.id);
    const channel = when(message.channel === 'CHANNEL_SPECTATORS', () => html`<span class="tag">${t('chat.spectator')}</span> `);
    const text = isErased ? html`<i class="muted">${t('chat.removed')}</i>` : isolated(message.text);
    return html`<li>${when(!isErased, () => this.#actions(message))}${channel}<b>${isolated(message.senderName)}</b> ${text}</li>`;
  }

  #actions({ id: messageId, senderId }: ChatMessage): unknown {
    const { id: matchId, inviteCode, ui, t } = this.#table;
    if (senderId === ui.player.id) return nothing;
    if (ui.player.isStaff) return removeMessage(ui, matchId, messageId);
    return button(t('report.button'), () => report(ui, t('report.message'), { matchId, messageId, inviteCode }), { look: 'quiet', subject: messageId });
  }
}
