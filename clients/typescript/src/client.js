/** @import { AccountResponse, Calls, Session } from './api.js' */
/** @import { Client, ClientOptions, Fields, ForkOptions, Route, Send, StreamOptions } from './options.js' */
import { call } from './call.js';
import { withoutRepeats } from './feed.js';
import { memoryStore, noteAccount, toLogin, withKey, withLogin } from './login.js';
import { awaitReview } from './review.js';
import { routes } from './routes.js';
import { pieces, stream } from './stream.js';
import { afterEachChange } from './tournament.js';
import { transport } from './transport.js';

/**
 * Makes a client with a method for each route of the REST API.
 * @param {ClientOptions} options
 * @returns {Client}
 */
export function createClient({
  baseUrl,
  fetch,
  // Whoever stands in for fetch expects to see every request.
  webSocket = !fetch && (globalThis.WebSocket ?? false),
  heartbeat = 4000,
  onConnection,
  ...own
}) {
  const link = transport({ baseUrl, fetch: fetch ?? globalThis.fetch, webSocket, heartbeat, onConnection });
  return clientOn({ link, clockOffset: 0 }, own);
}

/**
 * @param {{ link: ReturnType<typeof transport>, clockOffset: number }} shared What a client has in common with its forks.
 * @param {ForkOptions} own
 * @returns {Client}
 */
function clientOn(shared, { apiToken = '', key = '', store = memoryStore(), retries = 6, timeout = 30_000, language }) {
  /** @type {Send} */
  const inLanguage = (route, request, signal, token) => shared.link.send(route, request, signal, token, language);
  const send = key ? withKey(inLanguage, key) : withLogin(inLanguage, store, { apiToken, retries, timeout });
  const account = () => store.load()?.account.id;

  /** @type {(route: Route) => (request?: Fields, options?: StreamOptions) => unknown} */
  function method(route) {
    if (route.pieces) return (request = {}, options = {}) => pieces(send, route, request, options);
    if (route.stream) return (request = {}, options = {}) => stream(send, route, request, options, account);
    return async (request = {}, options = {}) => {
      const answer = await call(send, route, request, { retries: options.retries ?? retries, timeout, signal: options.signal });
      if (route.givesLogin && !key) store.save(toLogin(/** @type {Session} */ (answer)));
      if (route === routes.deleteAccount) store.save(null);
      if (route === routes.renameOwnAccount) noteAccount(store, /** @type {AccountResponse} */ (answer).account);
      return answer;
    };
  }

  const methods = Object.entries(routes).map(([name, route]) => [name, method(route)]);
  const calls = /** @type {Calls} */ (Object.fromEntries(methods));
  /** @type {Set<string>} The refresh tokens of logouts that the server has yet to confirm. */
  const unended = new Set();
  return {
    ...calls,
    get login() {
      return store.load();
    },
    get transport() {
      return shared.link.name();
    },
    fork: (others) => clientOn(shared, { apiToken, key, store, retries, timeout, language, ...others }),
    followFeed: (request, options) => withoutRepeats(calls.watchFeed(request, options)),
    followTournament: ({ id }, options) => afterEachChange(calls.watchTournament({ id, changes: true }, options)),
    awaitReview: (request, options) => awaitReview(calls, request, options),
    setSession: (session) => store.save(toLogin(session)),
    async logOut() {
      const refreshToken = store.load()?.refreshToken;
      store.save(null);
      if (refreshToken) unended.add(refreshToken);
      for (const token of unended) {
        await calls.endSession({ refreshToken: token });
        unended.delete(token);
      }
    },
    async syncClock() {
      const asked = Date.now();
      // One try, since a retry's wait would pass for time on the wire.
      const answer = await call(send, { ...routes.getTime, anonymous: true }, {}, { retries: 0, timeout });
      const { serverTime } = /** @type {import('./api.js').GetTimeResponse} */ (answer);
      shared.clockOffset = Date.parse(serverTime) - (asked + Date.now()) / 2;
    },
    now: () => Date.now() + shared.clockOffset,
  };
}
