import { html } from 'lit';
import { refName, resolve, type Schema } from './openapi.js';
import { prose } from './prose.js';

/** A type in a few words, with links to the named types in it. */
export function typeOf(schema: Schema): unknown {
  if (schema.$ref) return html`<a href="#${refName(schema)}">${refName(schema)}</a>`;
  if (schema.anyOf) return schema.anyOf.map((option, i) => [i > 0 ? ' or ' : '', typeOf(option)]);
  if (schema.additionalProperties) return ['map of ', typeOf(schema.additionalProperties)];
  const limits = [
    schema.format === 'date-time' && 'a time',
    schema.enum && `one of ${schema.enum.join(' ')}`,
    schema.minimum !== undefined && `≥ ${schema.minimum}`,
    schema.maximum !== undefined && `≤ ${schema.maximum}`,
    schema.maxLength !== undefined && `${schema.minLength ?? 0}–${schema.maxLength} characters`,
    schema.maxItems !== undefined && `at most ${schema.maxItems}`,
  ].flatMap((limit) => (limit ? `, ${limit}` : []));
  return [schema.items ? ['list of ', typeOf(schema.items)] : schema.type, limits];
}

/** One field or parameter. */
export function fieldRow(name: string, schema: Schema, description: string | undefined, note: string): unknown {
  return html`<div><dt><code>${name}</code><small>${typeOf(schema)}${note && `, ${note}`}</small></dt><dd>${prose(description)}</dd></div>`;
}

/** The fields of an object. */
export function fieldList(schema: Schema): unknown {
  const { properties = {}, required = [], additionalProperties } = resolve(schema);
  // Most fields of a request are optional and most of an answer are not, so only the exceptions are marked.
  const [ifRequired, ifNot] = additionalProperties === false ? ['required', ''] : ['', 'may be absent'];
  const rows = Object.entries(properties).map(([name, field]) => fieldRow(name, field, field.description, required.includes(name) ? ifRequired : ifNot));
  return html`<dl class="fields">${rows}</dl>`;
}
