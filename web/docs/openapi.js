// The parts of OpenAPI that Tengen's document uses.

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string} [type]
 * @property {string} [format]
 * @property {string} [description]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 * @property {(string | number)[]} [enum]
 * @property {Record<string, Schema>} [properties]
 * @property {Schema | false} [additionalProperties]
 * @property {string[]} [required]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [minLength]
 * @property {number} [maxLength]
 * @property {number} [maxItems]
 */

/** @typedef {Record<string, { schema: Schema, example?: unknown }>} Content */
/** @typedef {{ name: string, in: string, description: string, required?: boolean, schema: Schema }} Parameter */

/**
 * @typedef {object} Operation
 * @property {string} operationId
 * @property {string[]} tags
 * @property {string} summary
 * @property {string} description
 * @property {object[]} security
 * @property {Parameter[]} [parameters]
 * @property {{ content: Content }} [requestBody]
 * @property {Record<string, { description: string, content: Content }>} responses
 */

/** @typedef {Operation & { method: string, path: string }} Route */

/**
 * @typedef {object} Api
 * @property {{ description: string }} info
 * @property {{ name: string, description: string }[]} tags
 * @property {Record<string, Record<string, Operation>>} paths
 * @property {{ schemas: Record<string, Schema> }} components
 */

/** @type {Api} */
export const api = await (await fetch('openapi.json')).json();

/** @type {Route[]} */
export const routes = Object.entries(api.paths).flatMap(([path, operations]) =>
  Object.entries(operations).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), path })),
);

/** @param {Schema} schema */
export const refName = (schema) => schema.$ref?.split('/').at(-1) ?? '';

/** @param {Schema} schema */
export const resolve = (schema) => api.components.schemas[refName(schema)] ?? schema;

/** @param {unknown} value */
export const pretty = (value) => (typeof value === 'string' ? value : JSON.stringify(value, null, 2));
