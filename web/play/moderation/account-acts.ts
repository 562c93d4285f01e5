// What a moderator or an admin can do to an account.
import type { Account, ManagedAccount, ManagedAccountResponse, Role } from '@tengen/client';
import { html } from 'lit';
import { field, menu } from '#elements/ui/forms.js';
import { act } from '#elements/ui/reports.js';
import { button, when } from '#elements/ui/widgets.js';
import { moment } from '#elements/words/words.js';
import { offerExport } from '../export.js';
import { t } from '../language.js';
import { go, links } from '../links.js';
import { tengen, ui } from '../ui.js';
import type { SectionVisit } from './page.js';
import { showSecret } from './widgets.js';
import { roles } from './words.js';

/** Called after each act, with its answer if that has the account in it. */
type Changed = (answer?: ManagedAccountResponse) => void;

const durations = [
  { value: '3600s', name: t('admin.anHour') },
  { value: '86400s', name: t('admin.aDay') },
  { value: '604800s', name: t('admin.aWeek') },
  { value: '2592000s', name: t('span.days', { count: 30 }) },
  { value: '', name: t('admin.forGood') },
];

export function accountActs({ isAdmin, signal }: SectionVisit, managed: ManagedAccount, changed: Changed): unknown {
  return [sanctions(managed, changed), corrections(managed.account, changed), when(isAdmin, () => adminActs(managed.account, changed, signal))];
}

function sanctions({ account: { id }, suspension, silence }: ManagedAccount, then: Changed): unknown {
  const timed = { subject: id, then, note: t('admin.playerIsTold'), danger: true, fields: () => field(t('admin.howLong'), menu('duration', durations, '86400s')) };
  return [
    suspension
      ? act(ui, t('admin.reinstate'), { subject: id, then, call: ({ reason }) => tengen.reinstateAccount({ id, reason }) })
      : act(ui, t('admin.suspend'), { ...timed, call: ({ reason, duration }) => tengen.suspendAccount({ id, reason, duration: duration || undefined }) }),
    silence
      ? act(ui, t('admin.unsilence'), { subject: id, then, call: ({ reason }) => tengen.unsilenceAccount({ id, reason }) })
      : act(ui, t('admin.silence'), { ...timed, call: ({ reason, duration }) => tengen.silenceAccount({ id, reason, duration: duration || undefined }) }),
  ];
}

function corrections({ id, guest, kind, rating }: Account, changed: Changed): unknown {
  const told = { subject: id, then: changed, note: t('admin.playerIsTold') };
  const rename = (): unknown =>
    act(ui, t('admin.rename'), {
      ...told,
      fields: () => field(t('admin.newName'), html`<input name="name" required>`),
      call: ({ name, reason }) => tengen.renameAccount({ id, name, reason }),
    });
  const resetPassword = (): unknown =>
    act(ui, t('admin.resetPassword'), {
      subject: id,
      call: ({ reason }) => tengen.resetPassword({ id, reason }),
      then({ resetCode, expireTime }) {
        changed();
        showSecret(t('admin.resetCode'), t('admin.resetCodeNote', { until: moment(t, expireTime) }), resetCode);
      },
    });
  const correctRating = (): unknown =>
    act(ui, t('admin.correctRating'), {
      ...told,
      fields: () => field(t('profile.rating'), html`<input type="number" name="value" required>`),
      call: ({ value, reason }) => tengen.correctRating({ id, value: Number(value), reason }),
    });
  return [when(!guest, rename), when(kind === 'ACCOUNT_KIND_PASSWORD', resetPassword), when(rating, correctRating)];
}

function adminActs(account: Account, changed: Changed, signal: AbortSignal): unknown {
  const { id, name } = account;
  const setRole = (): unknown =>
    act(ui, t('admin.setRole'), {
      subject: id,
      fields: () => field(t('admin.role'), menu('role', roles, account.role)),
      call: ({ role, reason }) => tengen.setRole({ id, role: role as Role, reason }),
      then: changed,
    });
  const exportData = (): Promise<void> => offerExport(t('admin.dataOf', { name }), (page) => tengen.exportAccount({ id, ...page }, { signal })).then(() => changed());
  const erase = act(ui, t('delete.button'), {
    subject: id,
    danger: true,
    note: t('admin.deleteNote', { name }),
    call: ({ reason }) => tengen.eraseAccount({ id, reason }),
    then: () => go(links.admin('accounts')),
  });
  return [when(!account.guest, setRole), button(t('admin.exportData'), exportData), erase];
}
