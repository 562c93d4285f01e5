/** @import { Login } from '@tengen/client' */
import { createClient } from '@tengen/client';

const key = 'tengen.login';
/** @type {Set<() => void>} */
const listeners = new Set();
/**
 * The login, in a browser that refuses to store it.
 * @type {Login | null}
 */
let unstored = null;

/** @returns {Login | null} */
function load() {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null') ?? unstored;
  } catch {
    return unstored;
  }
}

/** @param {Login | null} login */
function save(login) {
  try {
    localStorage.setItem(key, JSON.stringify(login));
    unstored = null;
  } catch {
    unstored = login;
  }
  tellIfChanged();
}

const identity = () => `${load()?.account.id} ${load()?.account.name}`;
let known = identity();

function tellIfChanged() {
  if (known === identity()) return;
  known = identity();
  for (const listener of listeners) listener();
}
addEventListener('storage', tellIfChanged);

const connection = new EventTarget();

export const baseUrl = new URL('.', location.href).href;

/** The page's one client. Every tab shares its login. */
export const tengen = createClient({
  baseUrl,
  store: { load, save },
  // A blitz game cannot wait longer to learn that its connection has died.
  heartbeat: 1000,
  onConnection: (connected) => connection.dispatchEvent(new Event(connected ? 'up' : 'down')),
});

/** @type {(listener: (connected: boolean) => void, signal?: AbortSignal) => void} */
export function onConnection(listener, signal) {
  for (const type of ['up', 'down']) connection.addEventListener(type, () => listener(type === 'up'), { signal });
}

/** Drops the login, without telling the server. */
export const forgetLogin = () => save(null);

/** @param {() => void} listener Called when someone logs in or out, in any tab. */
export function onAccountChange(listener) {
  listeners.add(listener);
}
