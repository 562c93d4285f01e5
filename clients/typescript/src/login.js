/** @import { Account, Session } from './api.js' */
/** @import { ClientOptions, Login, LoginStore, Send } from './options.js' */
import { call, newRequestId } from './call.js';
import { TengenError } from './error.js';
import { routes } from './routes.js';

/** @returns {LoginStore} */
export function memoryStore() {
  /** @type {Login | null} */
  let kept = null;
  return { load: () => kept, save: (login) => (kept = login) };
}

/**
 * @param {Pick<Session, 'account' | 'accessToken' | 'refreshToken'>} session
 * @returns {Login}
 */
export function toLogin({ account, accessToken, refreshToken }) {
  return { account, accessToken, refreshToken, refreshId: newRequestId() };
}

/**
 * Brings the login's copy of its account up to date.
 * @param {LoginStore} store
 * @param {Account} account
 */
export function noteAccount(store, account) {
  const login = store.load();
  if (login?.account.id === account.id) store.save({ ...login, account });
}

/**
 * Adds a service's key to each request.
 * @param {Send} send
 * @param {string} key
 * @returns {Send}
 */
export function withKey(send, key) {
  return (route, request, signal) => send(route, request, signal, route.anonymous ? undefined : key);
}

/**
 * Adds the login to each request, and renews it when the server says that it
 * has expired. This device's own clock, which may be wrong, plays no part.
 * @param {Send} send
 * @param {LoginStore} store
 * @param {Required<Pick<ClientOptions, 'apiToken' | 'retries' | 'timeout'>>} options
 * @returns {Send}
 */
export function withLogin(send, store, { apiToken, retries, timeout }) {
  /** @type {Promise<void> | null} */
  let renewing = null;

  /** @param {Login | null} stale */
  async function trade(stale) {
    const unchanged = () => store.load()?.accessToken === stale?.accessToken;
    // Another call, or another tab, may have been first.
    if (!unchanged()) return;
    const [route, request] = apiToken
      ? [routes.exchangeApiToken, { apiToken }]
      : [routes.refreshSession, { refreshToken: stale?.refreshToken, requestId: stale?.refreshId }];
    try {
      const session = /** @type {Session} */ (await call(send, route, request, { retries, timeout }));
      if (unchanged()) store.save(toLogin(session));
    } catch (error) {
      if (!(error instanceof TengenError) || error.code !== 401) throw error;
      if (!unchanged()) return;
      store.save(null);
      throw error;
    }
  }

  /** @param {Login | null} stale */
  const renew = (stale) => (renewing ??= trade(stale).finally(() => (renewing = null)));

  return async (route, request, signal) => {
    if (route.anonymous) return send(route, request, signal);
    if (apiToken && !store.load()) await renew(null);
    const login = store.load();
    try {
      return await send(route, request, signal, login?.accessToken);
    } catch (error) {
      const stale = error instanceof TengenError && ['TOKEN_EXPIRED', 'UNAUTHENTICATED'].includes(error.reason);
      if (!login || !stale) throw error;
      await renew(login);
      // A request made for one account is never sent as another.
      const renewed = store.load();
      if (renewed?.account.id !== login.account.id) throw error;
      return send(route, request, signal, renewed.accessToken);
    }
  };
}
