/** @import { Key, Scope } from '@tengen/client' */
import { h } from '../../dom.js';
import { toast } from '../notices.js';
import { tengen } from '../server.js';
import { checkbox, field, menu, pagedList } from '../widgets.js';
import { day, moment, word } from '../words.js';
import { act, showSecret } from './acts.js';

/** @type {[Scope, string][]} */
const scopes = [
  ['SCOPE_SESSIONS', 'Sessions: log in a site’s own users'],
  ['SCOPE_FEED', 'Feed: read events and results'],
  ['SCOPE_MATCHES', 'Matches: arrange games and tournaments'],
  ['SCOPE_ENGINE', 'Engine: use the rules and the CPU'],
  ['SCOPE_MODERATE', 'Moderate: act as a moderator'],
  ['SCOPE_BACKUP', 'Backup: take backups'],
  ['SCOPE_ADMIN', 'Admin: everything'],
];

const lifetimes = [{ value: '', name: 'Never' }, ...[30, 90, 365].map((days) => ({ value: String(days), name: `In ${days} days` }))];

/** @type {import('./page.js').Section} */
export async function keysSection({ signal }) {
  const list = pagedList(async (pageToken) => {
    const { keys, nextPageToken } = await tengen.listKeys({ pageToken }, { signal });
    return { items: keys.map((key) => row(key, () => list.reload())), nextPageToken };
  }, 'No keys yet.');
  const fields = () => [
    field('Name', h('input', { name: 'name', required: true, autocomplete: 'off' })),
    h('div', { role: 'group', 'aria-label': 'Scopes' }, scopes.map(([name, label]) => checkbox(label, { name }))),
    field('Expires', menu('days', lifetimes)),
  ];
  const create = act('Make a key', { subject: 'new', fields }, makeKey, ({ secret }) => {
    list.reload();
    showSecret('The new key', 'Copy it now. It cannot be shown again.', secret);
  });
  return [h('section', { class: 'card', id: 'keys' }, h('div', { class: 'heading' }, h('h2', {}, 'Keys'), create), list.element)];
}

/** @param {Record<string, string>} values */
async function makeKey({ name, reason, days, ...ticked }) {
  const chosen = scopes.map(([scope]) => scope).filter((scope) => ticked[scope]);
  if (chosen.length === 0) throw new Error('Choose at least one scope.');
  return tengen.createKey({ name, reason, scopes: chosen, expireTime: days ? new Date(tengen.now() + Number(days) * 86_400_000).toISOString() : undefined });
}

/** @type {(key: Key, reload: () => void) => HTMLElement} */
function row({ id, name, scopes: granted, expireTime, lastUseTime, revokeTime }, reload) {
  const expired = expireTime !== null && Date.parse(expireTime) < tengen.now();
  const notes = [granted.map(word).join(', '), lastUseTime ? `Last used ${moment(lastUseTime)}` : 'Never used', expireTime && !expired && `Expires ${day(expireTime)}`];
  return h(
    'li',
    {},
    h('div', { class: 'grow' }, h('b', {}, h('bdi', {}, name)), h('small', {}, notes.filter(Boolean).join(' · ')), h('small', {}, 'Id ', h('code', {}, id))),
    mayArrange(granted) && handOver(id),
    revokeTime || expired
      ? h('span', { class: 'tag' }, revokeTime ? 'Revoked' : 'Expired')
      : act('Revoke', { subject: id, danger: true, note: 'Its calls stop within 5 seconds.' }, ({ reason }) => tengen.revokeKey({ id, reason }), reload),
  );
}

/** @param {Scope[]} granted */
const mayArrange = (granted) => granted.includes('SCOPE_MATCHES') || granted.includes('SCOPE_ADMIN');

/** @param {string} id */
function handOver(id) {
  const fields = () => [field('The new key’s id', h('input', { name: 'toKeyId', required: true, autocomplete: 'off' }))];
  const note = 'The matches that this key arranged then belong to the new key.';
  return act('Hand over matches', { subject: id, note, fields }, ({ toKeyId, reason }) => tengen.handOverMatches({ id, toKeyId: toKeyId.trim(), reason }), () => toast('The matches are handed over.'));
}
