import type { CreateKeyResponse, Key } from '@tengen/client';
import { html } from 'lit';
import { checkbox, field, menu } from '#elements/ui/forms.js';
import { PagedList } from '#elements/ui/paged.js';
import { act } from '#elements/ui/reports.js';
import { isolated, when } from '#elements/ui/widgets.js';
import { commas, day, dotted, moment } from '#elements/words/words.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';
import type { SectionVisit, View } from './page.js';
import { showSecret } from './widgets.js';
import { nameIn, scopes } from './words.js';

const lifetimes = [{ value: '', name: t('admin.neverExpires') }, ...[30, 90, 365].map((days) => ({ value: String(days), name: t('admin.inDays', { days }) }))];

export function keysSection({ signal }: SectionVisit): View {
  const list = new PagedList(ui, async (pageToken) => {
    const { keys, nextPageToken } = await tengen.listKeys({ pageToken }, { signal });
    return { items: keys, nextPageToken };
  });
  function made({ secret }: CreateKeyResponse): void {
    list.reload();
    showSecret(t('admin.newKey'), t('admin.newKeyNote'), secret);
  }
  return () => html`<section class="card" id="keys">
    <div class="heading"><h2>${t('admin.keys')}</h2>${act(ui, t('admin.makeKey'), { subject: 'new', fields: keyFields, call: makeKey, then: made })}</div>
    ${list.render((key) => row(key, list.reload), t('admin.noKeys'), ({ id }) => id)}
  </section>`;
}

function keyFields(): unknown {
  return html`${field(t('admin.keyName'), html`<input name="name" required autocomplete="off">`)}
    <div role="group" aria-label=${t('admin.scopes')}>${scopes.map(({ value, explained }) => checkbox(explained, value))}</div>
    ${field(t('admin.expiry'), menu('days', lifetimes))}`;
}

async function makeKey({ name, reason, days, ...ticked }: Record<string, string>): Promise<CreateKeyResponse> {
  const chosen = scopes.map(({ value }) => value).filter((scope) => ticked[scope]);
  if (chosen.length === 0) throw new Error(t('admin.chooseScope'));
  return tengen.createKey({ name, reason, scopes: chosen, expireTime: days ? new Date(tengen.now() + Number(days) * 86_400_000).toISOString() : undefined });
}

function row({ id, name, scopes: granted, expireTime, lastUseTime, revokeTime }: Key, reload: () => unknown): unknown {
  const isExpired = expireTime !== null && Date.parse(expireTime) < tengen.now();
  const notes = dotted(
    commas(t, granted.map((scope) => nameIn(scopes, scope))),
    lastUseTime ? t('admin.lastUsed', { time: moment(t, lastUseTime) }) : t('admin.neverUsed'),
    expireTime && !isExpired && t('admin.expires', { day: day(t, expireTime) }),
  );
  return html`<li>
    <div class="grow"><b>${isolated(name)}</b><small>${notes}</small><small>${t.rich('admin.keyId', { id: html`<code>${id}</code>` })}</small></div>
    ${when(granted.includes('SCOPE_MATCHES') || granted.includes('SCOPE_ADMIN'), () => handOver(id))}
    ${revokeTime || isExpired ? html`<span class="tag">${t(revokeTime ? 'admin.revoked' : 'admin.expired')}</span>` : revoke(id, reload)}
  </li>`;
}

function revoke(id: string, then: () => unknown): unknown {
  return act(ui, t('admin.revoke'), { subject: id, danger: true, note: t('admin.revokeNote'), call: ({ reason }) => tengen.revokeKey({ id, reason }), then });
}

function handOver(id: string): unknown {
  return act(ui, t('admin.handOver'), {
    subject: id,
    note: t('admin.handOverNote'),
    fields: () => field(t('admin.newKeyId'), html`<input name="toKeyId" required autocomplete="off">`),
    call: ({ toKeyId, reason }) => tengen.handOverMatches({ id, toKeyId: toKeyId.trim(), reason }),
    then: () => ui.toast(t('admin.handedOver')),
  });
}
