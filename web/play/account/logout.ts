// A logout is kept in the browser until the server has taken it, so that one made
// while the server is down still ends the login there.
import { t } from '../language.js';
import { player, tengen, ui } from '../ui.js';

const prefix = 'tengen.logout.';
const retryMillis = 10_000;

/** The logouts that this tab is sending. Storage has them too, for the next visit, unless the browser refuses. */
const waiting = new Set<string>();
let timer = 0;

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // The logouts then last as long as the tab does.
  }
}

/** Logs out here at once, and at the server as soon as it can be reached. */
export async function logOut(): Promise<void> {
  const refreshToken = tengen.login?.refreshToken;
  const ended = refreshToken ? endLogin(refreshToken) : true;
  player.keeper.save(null);
  if (!(await ended)) ui.toast(t('logout.later'));
}

/** Ends a login at the server, and resolves with whether that could be done now. */
export async function endLogin(refreshToken: string): Promise<boolean> {
  // Without its last part the token can end the login, but the next user of this browser cannot log in with it.
  const token = refreshToken.slice(0, refreshToken.lastIndexOf('.') + 1);
  waiting.add(token);
  withStorage((storage) => storage.setItem(prefix + token, ''));
  await sendWaiting();
  return !waiting.has(token);
}

/** Sends the logouts that an earlier visit left, and any that wait when the connection comes back. */
export function resumeLogouts(): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(prefix)) waiting.add(key.slice(prefix.length));
  });
  ui.server.connection.listen((connected) => connected && sendWaiting());
  sendWaiting();
}

async function sendWaiting(): Promise<void> {
  await Promise.allSettled([...waiting].map(send));
  clearTimeout(timer);
  if (waiting.size > 0) timer = setTimeout(sendWaiting, retryMillis);
}

async function send(token: string): Promise<void> {
  await tengen.endSession({ refreshToken: token }, { retries: 0 });
  waiting.delete(token);
  withStorage((storage) => storage.removeItem(prefix + token));
}
