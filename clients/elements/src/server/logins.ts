// Where the elements' logins are kept.
import type { Login, LoginStore } from '@tengen/client';
import { keep, recall } from './storage.js';
import { Topic } from './topic.js';

/** A store that tells of its changes. */
export interface Keeper extends LoginStore {
  /** A login was saved or dropped, here or in another tab. */
  readonly changed: Topic;
}

/** For a login that the page gave, and so keeps itself. */
export function inMemory(): Keeper {
  let kept: Login | null = null;
  const changed = new Topic();
  return {
    changed,
    load: () => kept,
    save(login) {
      kept = login;
      changed.tell();
    },
  };
}

/** For a login that was made here. Every tab shares it. */
export function inBrowser(key: string): Keeper {
  const changed = new Topic();
  addEventListener('storage', (event) => (event.key ?? key) === key && changed.tell());
  return {
    changed,
    load: () => recall<Login>(key),
    save(login) {
      keep(key, login);
      changed.tell();
    },
  };
}
