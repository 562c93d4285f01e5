// What the trials share: a login, and the ids that earlier answers gave.
import { Topic } from '#elements/server/topic.js';

type Answer = { accessToken?: string } & Partial<Record<'match' | 'account' | 'challenge' | 'ticket', { id: string; name?: string }>>;

/** Tells that something on the page has changed. */
export const changed = new Topic();

export const login = { token: '', status: '' };

/** The ids in the latest answers, by collection, to fill the forms with. */
export const latest: Record<string, string | undefined> = { games: 'go' };

export function remember({ accessToken, match, account, challenge, ticket }: Answer): void {
  for (const [collection, thing] of Object.entries({ matches: match, accounts: account, challenges: challenge, tickets: ticket })) {
    if (thing?.id) latest[collection] = thing.id;
  }
  if (!accessToken) return;
  login.token = accessToken;
  login.status = `Logged in as ${account?.name}.`;
}

export async function logInAsGuest(): Promise<void> {
  try {
    const response = await fetch('v1/sessions:guest', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{}' });
    const answer = await response.json();
    login.status = answer.error?.message ?? '';
    remember(answer);
  } catch {
    login.status = 'The server cannot be reached.';
  }
  changed.tell();
}
