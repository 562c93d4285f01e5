// An entry of the audit log in the moderator's language. The server keeps its
// action as the name of an RPC, and its details as English text in a few fixed forms.
import { html } from 'lit';
import { isolated } from '#elements/ui/widgets.js';
import { commas, rankName, span } from '#elements/words/words.js';
import { hasNumber } from '../account/rank.js';
import { t } from '../language.js';
import { nameIn, roles, scopes, winners } from './words.js';

const actions = [
  ...['SuspendAccount', 'ReinstateAccount', 'SilenceAccount', 'UnsilenceAccount', 'RenameAccount', 'ResetPassword', 'CorrectRating', 'SetRole', 'EraseAccount', 'ExportAccount'],
  ...['ResolveReport', 'AnnulMatch', 'EndMatch', 'RemoveMessage', 'CreateKey', 'RevokeKey', 'HandOverMatches', 'DownloadBackup'],
  ...['StartTournament', 'StartRound', 'SetPairing', 'SetResult', 'SetEntryRank', 'SetAbsences'],
  ...['UpdateTournament', 'AddEntries', 'SetEntryDetails', 'SetCoDirector', 'SendTournamentMessage'],
  ...['InviteToTournament', 'WithdrawFromTournament', 'CancelTournament', 'RemoveTournamentText'],
  ...['RemoveNodeText', 'RemoveBoard', 'RemoveProblemSet'],
  ...['CreateWebhook', 'DeleteWebhook', 'PauseWebhook', 'ResumeWebhook', 'RotateWebhookSecret', 'TestWebhook', 'ReplayWebhook'],
] as const;

const code = (text: string): unknown => html`<code>${text}</code>`;

/** An action that is newer than this page is shown as the server names it. */
export function describeAction(action: string): unknown {
  const known = actions.find((name) => name === action);
  return known ? t(`admin.action.${known}`) : code(action);
}

/** The inside of a string that Go has quoted. */
const keyName = (quoted: string): unknown => isolated(quoted.replace(/\\(.)/g, '$1'));

function rating(value: string, deviation: string): string {
  if (hasNumber({ value: Number(value) })) return `${value} ± ${deviation}`;
  // A rank is 100 points wide, and 1d is at 2100.
  return rankName(t, `${Math.min(30, 21 - Math.round(Number(value) / 100))}k`);
}

const scopeNames = (list: string): string => commas(t, list.split(', ').map((scope) => nameIn(scopes, `SCOPE_${scope.toUpperCase()}`)));

const forms: [RegExp, (...parts: string[]) => unknown][] = [
  [/^for good$/, () => t('admin.forGood')],
  [/^for (?:(\d+)h)?(?:(\d+)m)?([\d.]+)s$/, (hours = '0', minutes = '0', seconds) => t('admin.forSpan', { span: span(t, `${Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)}s`) })],
  [/^from (-?\d+) ± (\d+) to (-?\d+) ± (\d+)$/, (from, fromDeviation, to, toDeviation) => t('admin.ratingChange', { from: rating(from, fromDeviation), to: rating(to, toDeviation) })],
  [/^to (player|moderator|admin)$/, (role) => t('admin.newRole', { role: nameIn(roles, role === 'player' ? 'ROLE_UNSPECIFIED' : `ROLE_${role.toUpperCase()}`) })],
  [/^(?:(Black|White) wins|no result)$/, (color = 'unspecified') => nameIn(winners, `COLOR_${color.toUpperCase()}`)],
  [/^report (\S+)$/, (id) => t.rich('admin.aboutReport', { id: code(id) })],
  [/^message (\S+)$/, (id) => t.rich('admin.aboutMessage', { id: code(id) })],
  [/^key (\S+), "(.*)"$/, (id, name) => t.rich('admin.aboutKey', { id: code(id), name: keyName(name) })],
  [/^key (\S+), "(.*)", for ([a-z, ]+)$/, (id, name, list) => t.rich('admin.aboutNewKey', { id: code(id), name: keyName(name), scopes: scopeNames(list) })],
  [
    /^from key (\S+), "(.*)", to key (\S+), "(.*)"$/,
    (fromId, from, toId, to) => t.rich('admin.aboutHandOver', { fromId: code(fromId), from: keyName(from), toId: code(toId), to: keyName(to) }),
  ],
  [/^webhook (\S+)$/, (id) => t.rich('admin.aboutWebhook', { id: code(id) })],
  [/^webhook (\S+), to (\S+)$/, (id, host) => t.rich('admin.aboutNewWebhook', { id: code(id), host: code(host) })],
];

/** Details in any other form are shown as they are. */
export function describeDetails(details: string): unknown {
  for (const [pattern, describe] of forms) {
    const found = pattern.exec(details);
    if (found) return describe(...found.slice(1));
  }
  return isolated(details);
}
