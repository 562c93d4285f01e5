// Roles, scopes and verdicts in the moderator's language.
import type { Color, Role, Scope } from '@tengen/client';
import { t } from '../language.js';

export const roles: { value: Role; name: string }[] = [
  { value: 'ROLE_UNSPECIFIED', name: t('admin.player') },
  { value: 'ROLE_MODERATOR', name: t('admin.moderator') },
  { value: 'ROLE_ADMIN', name: t('admin.admin') },
];

export const scopes: { value: Scope; name: string; explained: string }[] = [
  { value: 'SCOPE_SESSIONS', name: t('admin.scopeSessions'), explained: t('admin.scopeSessionsUse') },
  { value: 'SCOPE_FEED', name: t('admin.scopeFeed'), explained: t('admin.scopeFeedUse') },
  { value: 'SCOPE_MATCHES', name: t('admin.scopeMatches'), explained: t('admin.scopeMatchesUse') },
  { value: 'SCOPE_ENGINE', name: t('admin.scopeEngine'), explained: t('admin.scopeEngineUse') },
  { value: 'SCOPE_MODERATE', name: t('admin.scopeModerate'), explained: t('admin.scopeModerateUse') },
  { value: 'SCOPE_BACKUP', name: t('admin.scopeBackup'), explained: t('admin.scopeBackupUse') },
  { value: 'SCOPE_ADMIN', name: t('admin.admin'), explained: t('admin.scopeAdminUse') },
];

export const winners: { value: Color; name: string }[] = [
  { value: 'COLOR_UNSPECIFIED', name: t('tournament.noResult') },
  { value: 'COLOR_BLACK', name: t('result.win', { color: t('color.black') }) },
  { value: 'COLOR_WHITE', name: t('result.win', { color: t('color.white') }) },
];

/** What one of these lists calls a value. One that is newer than this page stays as it is. */
export const nameIn = (list: { value: string; name: string }[], value: string): string => list.find((each) => each.value === value)?.name ?? value;
