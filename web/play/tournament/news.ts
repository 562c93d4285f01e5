// A tournament's items in the inbox reach a player on any page.
import type { InboxItem } from '@tengen/client';
import { html } from 'lit';
import { moment } from '#elements/words/words.js';
import { callPlayer } from '../attention.js';
import { t } from '../language.js';
import { links } from '../links.js';
import { player, tengen } from '../ui.js';

/** These cannot wait until the player next looks at the inbox. */
const urgent = ['INBOX_KIND_TOURNAMENT_REMINDER', 'INBOX_KIND_TOURNAMENT_PAIRED', 'INBOX_KIND_TOURNAMENT_OPPONENT_READY', 'INBOX_KIND_TOURNAMENT_MESSAGE'];

/** A later item about the same round has the id of the one that it replaces. */
export const keyOf = ({ id, time }: InboxItem): string => `${id} ${time}`;

export function callAtTournamentNews(): void {
  let known: { accountId?: string; items: Set<string> } = { items: new Set() };
  player.changed.listen(() => {
    const { account, inbox } = player;
    // What was there when the player came is no news.
    const fresh = account?.id === known.accountId && inbox.items.find((item) => !item.read && urgent.includes(item.kind) && !known.items.has(keyOf(item)));
    known = { accountId: account?.id, items: new Set(inbox.items.map(keyOf)) };
    if (fresh) callPlayer(fresh.message, links.tournament(fresh.tournamentId));
  });
}

/** For the dock: an opponent who waits for the player to start their game. */
export function waitingOpponent(): unknown {
  const waits = ({ kind, endTime }: InboxItem): boolean => kind === 'INBOX_KIND_TOURNAMENT_OPPONENT_READY' && Date.parse(endTime ?? '') > tengen.now();
  const item = player.inbox.items.find(waits);
  if (!item || player.isPlaying || [links.inbox, links.tournament(item.tournamentId)].includes(location.hash)) return null;
  return html`<div class="notice" id="opponent-ready"><p>${item.message}<small>${timeOfItem(item)}</small></p><a class="button primary" href=${links.tournament(item.tournamentId)}>${t('common.open')}</a></div>`;
}

/** The time that an item's sentence leaves out, since only the browser knows the reader's zone. */
export function timeOfItem({ tournamentId, startTime, endTime }: InboxItem): string {
  if (!tournamentId) return '';
  return endTime ? t('tournament.until', { time: moment(t, endTime) }) : startTime ? t('tournament.starts', { time: moment(t, startTime) }) : '';
}
