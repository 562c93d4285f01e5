// Addresses live in the fragment, which keeps invite codes out of servers' logs of page loads.
import type { Links, Subject } from '#elements/links.js';

const query = (name: string, value?: string): string => (value ? `?${new URLSearchParams({ [name]: value })}` : '');

const segment = (id?: string): string => (id ? `/${encodeURIComponent(id)}` : '');

export const links = {
  lobby: '#/',
  games: '#/games',
  inbox: '#/inbox',
  lesson: '#/learn',
  players: '#/players',
  tournament: (id?: string): string => `#/tournaments${segment(id)}`,
  admin: (section?: string, id?: string): string => `#/admin${segment(section)}${query('id', id)}`,
  match: (id: string, inviteCode?: string): string => `#/match${segment(id)}${query('invite', inviteCode)}`,
  boards: '#/boards',
  reviews: '#/review',
  problems: (id?: string): string => `#/problems${segment(id)}`,
  study: ({ boardId, reviewId, matchId, inviteCode }: Subject): string =>
    `#/${boardId ? 'boards' : reviewId ? 'review' : 'study'}${segment(boardId ?? reviewId ?? matchId)}${query('invite', inviteCode)}`,
  player: (id: string): string => `#/player${segment(id)}`,
} satisfies Links & Record<string, unknown>;

export function go(link: string): void {
  location.hash = link;
}
