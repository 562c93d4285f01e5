import { html, nothing } from 'lit';
import { pretty, type Content, type Parameter, type Route } from './openapi.js';
import { prose } from './prose.js';
import { fieldList, fieldRow, typeOf } from './schema.js';

/** All that the document says of a route. */
export function operation({ operationId, description, security, parameters = [], requestBody, responses }: Route): unknown {
  const needsLogin = security.every((way) => 'bearer' in way);
  return html`${prose(description)}
    <p><span class=${needsLogin ? 'tag accent' : 'tag'}>${needsLogin ? 'Needs a login' : 'No login needed'}</span> <code>${operationId}</code></p>
    ${parameterList(parameters)}
    ${requestBody && body('Body', requestBody.content)}
    ${body('Answer', responses[200].content)}
    ${example(responses[200].content)}`;
}

function parameterList(parameters: Parameter[]): unknown {
  if (parameters.length === 0) return nothing;
  return html`<h3>Parameters</h3><dl class="fields">${parameters.map(({ name, schema, description, in: place }) => fieldRow(name, schema, description, `in the ${place}`))}</dl>`;
}

function body(title: string, content: Content): unknown {
  const [{ schema }] = Object.values(content);
  return html`<h3>${title}<small>${typeOf(schema)} as ${Object.keys(content).join(' or ')}</small></h3>${fieldList(schema.anyOf?.[0] ?? schema)}`;
}

function example(content: Content): unknown {
  const [{ example: value }] = Object.values(content);
  return value === undefined ? nothing : html`<details><summary>An example answer</summary><pre tabindex="0">${pretty(value)}</pre></details>`;
}
