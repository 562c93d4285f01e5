// The reference's entries, in groups: the routes by their tags, and then the types.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { api, routes, type Route, type Schema } from './openapi.js';
import { operation } from './operation.js';
import { inline, prose } from './prose.js';
import { fieldList } from './schema.js';
import { searchable } from './search.js';
import { Trial } from './trial.js';

/** A line that unfolds. */
export interface Entry {
  id: string;
  texts: string[];
  summary: () => unknown;
  content: () => unknown;
}

export interface Section {
  name: string;
  description: string;
  entries: Entry[];
}

function routeEntry(route: Route, group: string): Entry {
  const { operationId: id, method, path, summary, description } = route;
  const trial = new Trial(route);
  return {
    id,
    texts: searchable(`${id} ${method} ${path} ${summary}`, description, group),
    summary: () => html`<span class="verb ${method}">${method}</span><code>${path}</code>
      ${trial.isStreaming ? html`<span class="tag accent">Stream open</span>` : nothing}
      <small>${guard([], () => inline(summary))}</small>`,
    content: () => html`${guard([], () => operation(route))}<h3>Try it</h3>${trial.render()}`,
  };
}

function typeEntry(name: string, schema: Schema): Entry {
  return {
    id: name,
    texts: searchable(name, schema.description ?? '', 'Types'),
    summary: () => html`<code>${name}</code>`,
    content: () => guard([], () => [prose(schema.description), fieldList(schema)]),
  };
}

export const sections: Section[] = [
  ...api.tags.map(({ name, description }) => ({
    name,
    description,
    entries: routes.filter(({ tags }) => tags.includes(name)).map((route) => routeEntry(route, `${name} ${description}`)),
  })),
  {
    name: 'Types',
    description: 'The objects and enums that the routes take and give. `Reason` lists every cause of an error.',
    entries: Object.entries(api.components.schemas).map(([name, schema]) => typeEntry(name, schema)),
  },
];
