// A logout is kept in the browser until the server has taken it, so that one made
// while the server is down still ends the login there.
import { toast } from '../notices.js';
import { forgetLogin, onConnection, tengen } from '../server.js';

const prefix = 'tengen.logout.';
const retryMillis = 10_000;
/**
 * The logouts that this tab is sending. Storage has them too, for the next visit, unless the browser refuses.
 * @type {Set<string>}
 */
const waiting = new Set();
let timer = 0;

/** @type {(use: (storage: Storage) => void) => void} */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // The logouts then last as long as the tab does.
  }
}

/** Logs out here at once, and at the server as soon as it can be reached. */
export async function logOut() {
  const refreshToken = tengen.login?.refreshToken;
  const ended = refreshToken ? endLogin(refreshToken) : true;
  forgetLogin();
  if (!(await ended)) toast('You are logged out here. The server cannot be reached, and will be told when it is back.');
}

/**
 * Ends a login at the server, and resolves with whether that could be done now.
 * @param {string} refreshToken
 */
export async function endLogin(refreshToken) {
  // Without its last part the token can end the login, but the next user of this browser cannot log in with it.
  const token = refreshToken.slice(0, refreshToken.lastIndexOf('.') + 1);
  waiting.add(token);
  withStorage((storage) => storage.setItem(prefix + token, ''));
  await sendWaiting();
  return !waiting.has(token);
}

/** Sends the logouts that an earlier visit left, and any that wait when the connection comes back. */
export function resumeLogouts() {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(prefix)) waiting.add(key.slice(prefix.length));
  });
  onConnection((connected) => connected && sendWaiting());
  sendWaiting();
}

async function sendWaiting() {
  await Promise.allSettled([...waiting].map(send));
  clearTimeout(timer);
  if (waiting.size > 0) timer = setTimeout(sendWaiting, retryMillis);
}

/** @param {string} token */
async function send(token) {
  await tengen.endSession({ refreshToken: token }, { retries: 0 });
  waiting.delete(token);
  withStorage((storage) => storage.removeItem(prefix + token));
}
