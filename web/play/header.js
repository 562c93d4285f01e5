import { byId, fill, h } from '../dom.js';
import { logIn } from './account/login.js';
import { poll } from './follow.js';
import { waitingInInbox } from './inbox.js';
import { isStaff, need, onPlayerChange, player, readStanding } from './player.js';
import { links } from './router.js';
import { tengen } from './server.js';
import { button } from './widgets.js';
import { moment } from './words.js';

/** Keeps the top of every page up to date: the links, the account, and any word from a moderator. */
export function showHeader() {
  onPlayerChange(draw);
  addEventListener('hashchange', draw);
  // No stream tells that a silence was lifted.
  poll(async () => player.silence && readStanding(), new AbortController().signal);
}

const dayMillis = 86_400_000;
let timer = 0;

/** Draws again when a silence or a vacation runs out. A timer cannot wait for months, so it may take several. */
function drawAtNextEnd() {
  const waits = [player.silence?.endTime, player.account?.vacationEndTime].map((end) => Date.parse(end ?? '') - tengen.now()).filter((wait) => wait > 0);
  clearTimeout(timer);
  if (waits.length > 0) timer = setTimeout(draw, Math.min(dayMillis, ...waits));
}

/**
 * @param {string} label
 * @param {string} href
 * @param {{ waiting?: number, roomy?: boolean }} [options] A roomy link is left out on a phone, where the lobby has it.
 */
function link(label, href, { waiting = 0, roomy = false } = {}) {
  const badge = waiting > 0 && h('span', { class: 'badge' }, waiting, h('span', { class: 'unseen' }, ' waiting'));
  return h('a', { href, class: roomy ? 'roomy' : null, 'aria-current': location.hash === href ? 'page' : null }, label, badge);
}

function draw() {
  const account = player.account ?? tengen.login?.account;
  fill(
    byId('sections'),
    account && link('Games', links.games, { waiting: [...player.matches.values()].filter(need).length }),
    account && link('Inbox', links.inbox, { waiting: waitingInInbox() }),
    link('Learn', links.lesson, { roomy: Boolean(account) }),
    link('Players', links.players),
    link('Tournaments', links.tournament(), { roomy: true }),
    link('Review', links.review(), { roomy: true }),
    isStaff() && link('Admin', links.admin(), { roomy: true }),
    link('API', 'docs', { roomy: true }),
  );
  fill(byId('account'), account ? h('a', { class: 'button quiet', href: links.player(account.id) }, h('bdi', {}, account.name)) : button('Log in', logIn));
  const notice = player.suspension || describeSilence() || describeVacation();
  fill(byId('standing'), notice);
  byId('standing').hidden = !notice;
  drawAtNextEnd();
}

function describeSilence() {
  const { silence } = player;
  if (!silence || (silence.endTime && Date.parse(silence.endTime) <= tengen.now())) return '';
  return `A moderator has stopped you from writing in chat${silence.endTime ? ` until ${moment(silence.endTime)}` : ''}. ${silence.reason}`;
}

function describeVacation() {
  const end = player.account?.vacationEndTime;
  return end && Date.parse(end) > tengen.now() ? `You are on vacation until ${moment(end)}. Your profile can end it sooner.` : '';
}
