import { html } from 'lit';
import { Tabs } from '../ui/tabs.js';
import { when } from '../ui/widgets.js';
import { Chat } from './chat.js';
import type { History } from './history.js';
import { Log } from './log.js';
import { Moves } from './moves.js';
import type { Steps } from './steps.js';
import type { Table } from './table.js';

/** The log, the list of moves and the chat, each in a tab. */
export class Talk {
  readonly #table: Table;
  readonly #panels: { log: Log; moves: Moves; chat: Chat };
  readonly #tabs: Tabs<'log' | 'moves' | 'chat'>;

  constructor(table: Table, history: History, steps: Steps) {
    const { log, moves } = (this.#panels = { log: new Log(table), moves: new Moves(table, history, steps), chat: new Chat(table) });
    this.#table = table;
    this.#tabs = new Tabs(table.ui, ['log', 'moves', 'chat'], 'log', (name) => {
      log.show(name === 'log');
      moves.show(name === 'moves');
    });
    log.show(true);
  }

  /** On a phone the chat is below the fold, so this is a mark to put higher up. */
  renderUnread(): unknown {
    const { t } = this.#table;
    return when(this.#panels.chat.hasUnread, () => html`<button class="quiet unread" id="unread" aria-label=${t('chat.unread')} @click=${() => this.#tabs.reveal('chat')}>${t('tab.chat')}</button>`);
  }

  render(): unknown {
    return this.#tabs.render((name) => this.#panels[name].render(), this.#panels.chat.hasUnread ? 'chat' : undefined);
  }
}
