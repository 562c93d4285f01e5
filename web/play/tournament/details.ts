// Who a player is: the dialogs that take a real name, a club, a country and a PIN.
import type { EntryDetails } from '@tengen/client';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { field, form, menu } from '#elements/ui/forms.js';
import { isolated, when } from '#elements/ui/widgets.js';
import { submit } from '../account/login.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';
import { ask } from './ask.js';
import type { Scene } from './scene.js';
import { fullName, ranks } from './words.js';

const detailsOf = ({ givenName, familyName, club, country, egfPin }: Record<string, string>): EntryDetails => ({ givenName, familyName, club, country, egfPin });

function detailFields(details: Partial<EntryDetails> | null, afterName?: unknown): unknown {
  const line = (name: keyof EntryDetails, length: number): unknown =>
    field(t(`tournament.detail.${name}`), html`<input name=${name} value=${details?.[name] ?? ''} maxlength=${length} autocomplete="off">`);
  return html`<div class="details">${line('givenName', 40)}${line('familyName', 40)}${afterName}${line('club', 40)}${line('country', 16)}${line('egfPin', 16)}</div>`;
}

export function askDetails(scene: Scene, accountId: string): Promise<boolean> {
  const entry = scene.entries.get(accountId);
  const isOwn = accountId === scene.me;
  return ask(scene, t('tournament.details'), {
    fields: () => [
      when(entry?.noAccount, () => field(t('tournament.shownName'), html`<input name="name" value=${entry?.name ?? ''} required maxlength="80" autocomplete="off">`)),
      detailFields(isOwn ? scene.ownDetails : (entry?.details ?? null)),
      html`<small>${t(entry?.noAccount ? 'tournament.nameIsPublic' : 'tournament.detailsArePrivate')}</small>`,
    ],
    send: (values) => tengen.setEntryDetails({ id: scene.id, accountId, name: values.name, details: detailsOf(values) }),
    stands: () => scene.entries.has(accountId),
  });
}

const focusFirst = (element?: Element): void => queueMicrotask(() => element?.querySelector('input')?.focus());

/** It stays open, since a director types in one player after another. */
export function addPlayers(scene: Scene): Promise<boolean> {
  let last = { name: '', country: '' };
  async function add(values: Record<string, string>): Promise<void> {
    const details = detailsOf(values);
    const name = fullName(details);
    last.name = '';
    if (!name) throw new Error(t('tournament.needsName'));
    scene.show(await tengen.addEntries({ id: scene.id, players: [{ name, rank: values.rank, details }] }));
    last = { name, country: details.country };
  }
  const rank = (): unknown => field(t('profile.rank'), menu('rank', [{ value: '', name: '' }, ...ranks]));
  const content = (done: () => void): unknown =>
    form(
      add,
      html`${keyed(last, html`<div ${ref(focusFirst)}>${detailFields({ country: last.country }, rank())}</div>`)}
        <small>${t('tournament.nameIsPublic')}</small>
        <p role="status">${when(last.name, () => t.rich('tournament.added', { name: isolated(last.name), count: scene.tournament.playerCount }))}</p>
        <div class="buttons"><button type="button" @click=${done}>${t('common.close')}</button>${submit(t('tournament.add'))}</div>`,
    );
  return ui.dialogs.show(t('tournament.addPlayers'), content, () => scene.tournament.entryOpen);
}
