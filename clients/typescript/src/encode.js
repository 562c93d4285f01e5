/** @import { Encoded, Fields, Route } from './options.js' */

/**
 * Puts each field of a request in the path, the query or the body.
 * @param {Route} route
 * @param {Fields} request
 * @returns {Encoded}
 */
export function encode(route, request) {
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
  const { [field]: file, ...parameters } = rest;
  // A string travels as UTF-8. The byte order mark says so, whatever charset the text names.
  const body = typeof file === 'string' ? `\uFEFF${file}` : file;
  const query = new URLSearchParams();
  for (const [name, values] of Object.entries(parameters)) {
    for (const value of [values ?? []].flat()) query.append(name, String(value));
  }
  return { target: String(query) ? `${path}?${query}` : path, body: /** @type {BodyInit} */ (body), type };
}
