/** @import { Content, Route } from './openapi.js' */
import { h } from '../dom.js';
import { pretty } from './openapi.js';
import { prose } from './prose.js';
import { fieldList, fieldRow, typeOf } from './schema.js';
import { trial } from './trial.js';

/**
 * All that the document says of a route, and the form to try it.
 * @param {Route} route
 */
export function operation(route) {
  const { description, security, parameters = [], requestBody, responses } = route;
  const needsLogin = security.every((way) => 'bearer' in way);
  return [
    prose(description),
    h('p', {}, h('span', { class: needsLogin ? 'tag accent' : 'tag' }, needsLogin ? 'Needs a login' : 'No login needed'), ' ', h('code', {}, route.operationId)),
    parameters.length > 0 && [
      h('h3', {}, 'Parameters'),
      h('dl', { class: 'fields' }, parameters.map((p) => fieldRow(p.name, p.schema, p.description, `in the ${p.in}`))),
    ],
    requestBody && body('Body', requestBody.content),
    body('Answer', responses[200].content),
    example(responses[200].content),
    h('h3', {}, 'Try it'),
    trial(route),
  ];
}

/**
 * @param {string} title
 * @param {Content} content
 */
function body(title, content) {
  const [{ schema }] = Object.values(content);
  return [h('h3', {}, title, h('small', {}, typeOf(schema), ` as ${Object.keys(content).join(' or ')}`)), fieldList(schema.anyOf?.[0] ?? schema)];
}

/** @param {Content} content */
function example(content) {
  const [{ example: value }] = Object.values(content);
  return value !== undefined && h('details', {}, h('summary', {}, 'An example answer'), h('pre', { tabindex: 0 }, pretty(value)));
}
