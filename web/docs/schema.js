/** @import { Schema } from './openapi.js' */
/** @import { Leaf } from '../dom.js' */
import { h } from '../dom.js';
import { refName, resolve } from './openapi.js';
import { prose } from './prose.js';

/**
 * A type in a few words, with links to the named types in it.
 * @param {Schema} schema
 * @returns {Leaf[]}
 */
export function typeOf(schema) {
  if (schema.$ref) return [h('a', { href: `#${refName(schema)}` }, refName(schema))];
  if (schema.anyOf) return schema.anyOf.flatMap((option, i) => [i > 0 && ' or ', ...typeOf(option)]);
  if (schema.additionalProperties) return ['map of ', ...typeOf(schema.additionalProperties)];
  const limits = [
    schema.format === 'date-time' && 'a time',
    schema.enum && `one of ${schema.enum.join(' ')}`,
    schema.minimum !== undefined && `≥ ${schema.minimum}`,
    schema.maximum !== undefined && `≤ ${schema.maximum}`,
    schema.maxLength !== undefined && `${schema.minLength ?? 0}–${schema.maxLength} characters`,
    schema.maxItems !== undefined && `at most ${schema.maxItems}`,
  ].flatMap((limit) => (limit ? `, ${limit}` : []));
  return [...(schema.items ? ['list of ', ...typeOf(schema.items)] : [schema.type]), ...limits];
}

/**
 * One field or parameter.
 * @param {string} name
 * @param {Schema} schema
 * @param {string | undefined} description
 * @param {string | false | undefined} note
 */
export function fieldRow(name, schema, description, note) {
  return h('div', {}, h('dt', {}, h('code', {}, name), h('small', {}, typeOf(schema), note && `, ${note}`)), h('dd', {}, prose(description)));
}

/**
 * The fields of an object.
 * @param {Schema} schema
 */
export function fieldList(schema) {
  const { properties = {}, required = [], additionalProperties } = resolve(schema);
  // Most fields of a request are optional and most of an answer are not, so only the exceptions are marked.
  const isRequest = additionalProperties === false;
  /** @param {string} name */
  const note = (name) => (required.includes(name) ? isRequest && 'required' : !isRequest && 'may be absent');
  return h('dl', { class: 'fields' }, Object.entries(properties).map(([name, field]) => fieldRow(name, field, field.description, note(name))));
}
