/** @import { ManagedAccount, ManagedAccountResponse, Role, Sanction } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { record } from '../account/profile.js';
import { offerExport } from '../export.js';
import { matchRow } from '../match-row.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { button, facts, field, menu, pagedList, searchBox } from '../widgets.js';
import { day, moment, word } from '../words.js';
import { act, showSecret } from './acts.js';
import { auditLog } from './audit.js';

/** @type {import('./page.js').Section} */
export async function accountsSection({ subject, isAdmin, signal }) {
  return subject ? oneAccount(subject, isAdmin, signal) : finder(signal);
}

/** @param {AbortSignal} signal */
function finder(signal) {
  let typed = '';
  const filter = menu('filter', [
    { value: 'prefix', name: 'By name' },
    { value: 'externalId', name: 'By the site’s own id' },
    { value: 'suspended', name: 'Suspended' },
    { value: 'staff', name: 'Moderators and admins' },
  ]);
  const list = pagedList(async (pageToken) => {
    const { accounts, nextPageToken } = await tengen.findAccounts({ [filter.value]: takesText() ? typed : true, pageToken }, { signal });
    return { items: accounts.map(row), nextPageToken };
  }, 'No such account.');
  function takesText() {
    return ['prefix', 'externalId'].includes(filter.value);
  }
  const search = searchBox('Find an account', (text) => {
    typed = text;
    list.reload();
  });
  filter.ariaLabel = 'Which accounts';
  filter.addEventListener('change', () => {
    search.hidden = !takesText();
    list.reload();
  });
  return [h('div', { class: 'entry' }, filter, search), h('section', { class: 'card', id: 'accounts', 'aria-label': 'Accounts' }, list.element)];
}

/** @param {ManagedAccount} managed */
function tags({ account: { role }, suspension, silence }) {
  return [
    role !== 'ROLE_UNSPECIFIED' && h('span', { class: 'tag accent' }, word(role)),
    suspension && h('span', { class: 'tag warning' }, 'Suspended'),
    silence && h('span', { class: 'tag warning' }, 'Silenced'),
  ];
}

/** @param {ManagedAccount} managed */
function row(managed) {
  const { id, name, createTime } = managed.account;
  const link = h('a', { href: links.admin('accounts', id) }, h('bdi', {}, name));
  return h('li', {}, h('div', { class: 'grow name-only' }, link, h('small', {}, `Since ${day(createTime)}`)), tags(managed));
}

const durations = [
  { value: '3600s', name: 'An hour' },
  { value: '86400s', name: 'A day' },
  { value: '604800s', name: 'A week' },
  { value: '2592000s', name: '30 days' },
  { value: '', name: 'For good' },
];

const roles = [
  { value: 'ROLE_UNSPECIFIED', name: 'Player' },
  { value: 'ROLE_MODERATOR', name: 'Moderator' },
  { value: 'ROLE_ADMIN', name: 'Admin' },
];

/** @type {(what: string, sanction: Sanction | null) => HTMLElement | null} */
const describe = (what, sanction) =>
  sanction && h('p', { class: 'prompt warning' }, `${what} ${sanction.endTime ? `until ${moment(sanction.endTime)}` : 'for good'}. `, h('bdi', {}, sanction.reason));

/** @type {(id: string, isAdmin: boolean, signal: AbortSignal) => Promise<HTMLElement[]>} */
async function oneAccount(id, isAdmin, signal) {
  const card = h('section', { class: 'card stack', id: 'managed' });
  const audit = auditLog(id, signal);

  /** @param {ManagedAccountResponse} answer */
  function changed(answer) {
    draw(answer.account);
    audit.reload();
  }

  /** @param {ManagedAccount} managed */
  function draw(managed) {
    const { account, suspension, silence, games, logins, apiTokens, lastLoginTime, externalId } = managed;
    const mayAct = id !== tengen.login?.account.id && (isAdmin || account.role === 'ROLE_UNSPECIFIED');
    fill(
      card,
      h('div', { class: 'heading' }, h('h2', {}, h('a', { href: links.player(id) }, h('bdi', {}, account.name))), h('p', { class: 'tags' }, tags(managed))),
      describe('Suspended', suspension),
      describe('Silenced', silence),
      facts({ 'Finished games': games, Logins: logins, 'API tokens': apiTokens, 'Last seen': lastLoginTime ? moment(lastLoginTime) : 'Never' }),
      externalId && h('p', {}, 'The site’s own id: ', h('code', {}, externalId)),
      record(account),
      mayAct ? h('div', { class: 'buttons loose' }, acts(managed)) : h('p', { class: 'muted' }, 'Only another admin can act on this account.'),
    );
  }

  /** @param {ManagedAccount} managed */
  function acts({ account, suspension, silence }) {
    const told = { subject: id, note: 'The player is told the reason.' };
    const timed = { ...told, danger: true, fields: () => [field('For how long', menu('duration', durations, '86400s'))] };
    const rating = () => [field('Rating', h('input', { type: 'number', name: 'value', required: true }))];
    return [
      suspension
        ? act('Reinstate', { subject: id }, ({ reason }) => tengen.reinstateAccount({ id, reason }), changed)
        : act('Suspend', timed, ({ reason, duration }) => tengen.suspendAccount({ id, reason, duration: duration || undefined }), changed),
      silence
        ? act('Lift the silence', { subject: id }, ({ reason }) => tengen.unsilenceAccount({ id, reason }), changed)
        : act('Silence', timed, ({ reason, duration }) => tengen.silenceAccount({ id, reason, duration: duration || undefined }), changed),
      !account.guest &&
        act('Rename', { ...told, fields: () => [field('New name', h('input', { name: 'name', required: true }))] }, ({ name, reason }) => tengen.renameAccount({ id, name, reason }), changed),
      account.kind === 'ACCOUNT_KIND_PASSWORD' &&
        act('Reset password', { subject: id }, ({ reason }) => tengen.resetPassword({ id, reason }), ({ resetCode, expireTime }) => {
          audit.reload();
          showSecret('The reset code', `Give it to the player. It works once, until ${moment(expireTime)}.`, resetCode);
        }),
      account.rating && act('Correct rating', { ...told, fields: rating }, ({ value, reason }) => tengen.correctRating({ id, value: Number(value), reason }), changed),
      isAdmin &&
        !account.guest &&
        act('Set role', { subject: `${id} ${account.role}`, fields: () => [field('Role', menu('role', roles, account.role))] }, ({ role, reason }) => tengen.setRole({ id, role: /** @type {Role} */ (role), reason }), changed),
      isAdmin && button('Export data', () => offerExport(`The data of ${account.name}`, (page) => tengen.exportAccount({ id, ...page }, { signal })).then(audit.reload)),
      isAdmin &&
        act('Delete', { subject: id, danger: true, note: `${account.name} and what they wrote will be gone for good. Leave the name out of the reason.` }, ({ reason }) => tengen.eraseAccount({ id, reason }), () => go(links.admin('accounts'))),
    ];
  }

  draw((await tengen.inspectAccount({ id }, { signal })).account);
  return [card, gamesOf(id, true, signal), gamesOf(id, false, signal), audit.element];
}

/** @type {(id: string, unfinished: boolean, signal: AbortSignal) => HTMLElement} */
function gamesOf(id, unfinished, signal) {
  const list = pagedList(async (pageToken) => {
    const { matches, nextPageToken } = await tengen.listAccountMatches({ id, unfinished, pageSize: 10, pageToken }, { signal });
    const items = matches.map((match) => matchRow(match, h('a', { class: 'button', href: links.admin('games', match.id) }, 'Game')));
    return { items, nextPageToken };
  }, 'None.');
  return h('section', { class: 'card', id: unfinished ? 'unfinished' : 'finished' }, h('h2', {}, unfinished ? 'Unfinished games' : 'Finished games'), list.element);
}
