/** @import { Fields, Route } from './options.js' */
import { refusal, unreachable } from './error.js';

/**
 * Returns the function that turns a request into HTTP and sends it once.
 * @param {string} baseUrl
 * @param {typeof fetch} fetcher
 */
export function transport(baseUrl, fetcher) {
  const base = baseUrl.replace(/\/+$/, '');
  /** @type {(route: Route, request: Fields, signal: AbortSignal, token?: string) => Promise<Response>} */
  return async (route, request, signal, token) => {
    const { target, body, type } = encode(route, request);
    const url = new URL(base + target);
    const headers = new Headers({ Accept: route.stream ? 'application/x-ndjson' : '*/*' });
    if (type) headers.set('Content-Type', type);
    if (token) headers.set('Authorization', `Bearer ${token}`);
    // Through its cache, Chromium holds a request back while another for the same address is open.
    const response = await fetcher(url, { method: route.method, headers, body, signal, cache: 'no-store' }).catch(
      (cause) => Promise.reject(unreachable(cause)),
    );
    if (!response.ok) throw await refusal(response);
    return response;
  };
}

/**
 * @param {Route} route
 * @param {Fields} request
 * @returns {{ target: string, body?: BodyInit, type?: string }}
 */
function encode(route, request) {
  const rest = { ...request };
  const path = route.path.replace(/\{(\w+)\}/g, (_, name) => {
    const value = rest[name];
    delete rest[name];
    // An address would lose these, and so name another route.
    if (!value || value === '.' || value === '..') throw new TypeError(`${route.path} needs a valid ${name}.`);
    return encodeURIComponent(String(value));
  });
  if (route.json) return { target: path, body: JSON.stringify(rest), type: 'application/json' };

  const { field = '', type } = route.upload ?? {};
  const { [field]: body, ...parameters } = rest;
  const query = new URLSearchParams();
  for (const [name, values] of Object.entries(parameters)) {
    for (const value of [values ?? []].flat()) query.append(name, String(value));
  }
  return { target: String(query) ? `${path}?${query}` : path, body: /** @type {BodyInit} */ (body), type };
}
