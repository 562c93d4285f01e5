import type { Account, Session } from './api.js';
import type { ClientOptions, Login, LoginStore, Send } from './options.js';
/** @returns {LoginStore} */
export declare function memoryStore(): LoginStore;
/**
 * @param {Pick<Session, 'account' | 'accessToken' | 'refreshToken'>} session
 * @returns {Login}
 */
export declare function toLogin({ account, accessToken, refreshToken }: Pick<Session, 'account' | 'accessToken' | 'refreshToken'>): Login;
/**
 * Brings the login's copy of its account up to date.
 * @param {LoginStore} store
 * @param {Account} account
 */
export declare function noteAccount(store: LoginStore, account: Account): void;
/**
 * Adds a service's key to each request.
 * @param {Send} send
 * @param {string} key
 * @returns {Send}
 */
export declare function withKey(send: Send, key: string): Send;
/**
 * Adds the login to each request, and renews it when the server says that it
 * has expired. This device's own clock, which may be wrong, plays no part.
 * @param {Send} send
 * @param {LoginStore} store
 * @param {Required<Pick<ClientOptions, 'apiToken' | 'retries' | 'timeout'>>} options
 * @returns {Send}
 */
export declare function withLogin(send: Send, store: LoginStore, { apiToken, retries, timeout }: Required<Pick<ClientOptions, 'apiToken' | 'retries' | 'timeout'>>): Send;
