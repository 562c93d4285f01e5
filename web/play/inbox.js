/** @import { InboxItem, InboxKind } from '@tengen/client' */
import { fill, h } from '../dom.js';
import { logIn } from './account/login.js';
import { isLookingElsewhere, setTitle } from './attention.js';
import { offer } from './offers.js';
import { onPlayerChange, player } from './player.js';
import { links } from './router.js';
import { tengen } from './server.js';
import { soundSettings } from './sound-settings.js';
import { button, holdStill } from './widgets.js';
import { moment } from './words.js';

/**
 * What each kind of item says. A star stands for the other player.
 * @type {Partial<Record<InboxKind, string>>}
 */
const sentences = {
  INBOX_KIND_CHALLENGE_ACCEPTED: 'Your game with * was agreed.',
  INBOX_KIND_CHALLENGE_DECLINED: '* declined your challenge.',
  INBOX_KIND_CHALLENGE_WITHDRAWN: '* withdrew a challenge.',
  INBOX_KIND_CHALLENGE_EXPIRED: 'Your challenge to * expired.',
  INBOX_KIND_CHALLENGE_MISSED: 'You missed a challenge from *.',
  INBOX_KIND_MATCH_ARRANGED: 'A game with * has been arranged for you.',
  INBOX_KIND_GAME_ANNULLED: 'A moderator annulled one of your games.',
  INBOX_KIND_RENAMED: 'A moderator changed your name.',
  INBOX_KIND_SILENCED: 'A moderator stopped you from writing in chat.',
  INBOX_KIND_RATING_CORRECTED: 'A moderator corrected your rating.',
  INBOX_KIND_REPORT_RESOLVED: 'A moderator has dealt with your report.',
  INBOX_KIND_WEBHOOK_PAUSED: 'A webhook is paused, and its events are kept until it is resumed or deleted. “tengen admin webhooks list” says why.',
};

const news = () => player.inbox.items.filter(({ kind }) => sentences[kind]);

/** How many things wait for the player in the inbox: challenges to answer, and unread news. */
export const waitingInInbox = () =>
  [...player.challenges.values()].filter(({ opponent }) => opponent.id === player.account?.id).length + news().filter(({ read }) => !read).length;

/** @type {import('./router.js').Page} */
export async function inboxPage({ root, signal }) {
  const challenges = h('ul', { class: 'rows', id: 'challenges' });
  const items = h('ul', { class: 'rows', id: 'news' });
  // Items stay bold for as long as the visit that first showed them.
  const fresh = new Set();
  let offered = '';

  /** @param {InboxItem} item */
  function row({ id, kind, other, text, time, matchId }) {
    const [before, after] = (sentences[kind] ?? '').split('*');
    return h(
      'li',
      {},
      h(
        'div',
        { class: 'grow' },
        h('p', { class: fresh.has(id) ? 'new' : null }, before, after !== undefined && [h('bdi', {}, other?.name ?? 'another player'), after]),
        text && h('blockquote', {}, text),
        h('small', {}, moment(time)),
      ),
      matchId && h('a', { class: 'button', href: links.match(matchId) }, 'Open'),
      button('Dismiss', () => tengen.markInboxRead({ ids: [id], dismiss: true }), { class: 'quiet', 'data-id': id }),
    );
  }

  function draw() {
    const unread = isLookingElsewhere() ? [] : news().filter(({ id, read }) => !read && !fresh.has(id)).map(({ id }) => id);
    for (const id of unread) fresh.add(id);
    // If this fails they are still unread on the next visit.
    if (unread.length > 0) tengen.markInboxRead({ ids: unread }).catch(() => {});
    const pending = [...player.challenges.values()];
    if (offered !== (offered = String(pending.map(({ id }) => id)))) holdStill(challenges);
    fill(challenges, pending.map((challenge) => h('li', { 'data-id': challenge.id }, offer(challenge))), pending.length === 0 && h('li', { class: 'empty' }, 'None is waiting for an answer.'));
    fill(items, news().map(row), news().length === 0 && h('li', { class: 'empty' }, 'Nothing yet.'));
  }

  onPlayerChange(draw, signal);
  addEventListener('focus', draw, { signal });
  setTitle('Inbox');
  const cards = [h('section', { class: 'card' }, h('h2', {}, 'Challenges'), challenges), h('section', { class: 'card' }, h('h2', {}, 'News'), items)];
  fill(root, h('div', { class: 'narrow stack' }, h('div', { class: 'heading' }, h('h1', {}, 'Inbox'), soundSettings()), tengen.login ? cards : button('Log in', logIn)));
}
