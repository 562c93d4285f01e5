/** @import { Child } from '../dom.js' */
import { byId, fill, h } from '../dom.js';
import { api, routes } from './openapi.js';
import { operation } from './operation.js';
import { inline, prose } from './prose.js';
import { fieldList } from './schema.js';
import { remember } from './trial.js';

/**
 * A line that unfolds. Its content is made when it first does.
 * @param {string} id
 * @param {Child[]} summary
 * @param {() => Child[]} content
 */
function entry(id, summary, content) {
  const element = h('details', { id, class: 'item' }, h('summary', {}, ...summary));
  element.addEventListener('toggle', () => element.append(h('div', { class: 'stack' }, ...content())), { once: true });
  return element;
}

const sections = api.tags.map(({ name, description }) => ({
  name,
  description,
  entries: routes
    .filter(({ tags }) => tags.includes(name))
    .map((route) =>
      entry(
        route.operationId,
        [h('span', { class: `verb ${route.method}` }, route.method), h('code', {}, route.path), h('small', {}, inline(route.summary))],
        () => operation(route),
      ),
    ),
}));
sections.push({
  name: 'Types',
  description: 'The objects and enums that the routes take and give. `Reason` lists every cause of an error.',
  entries: Object.entries(api.components.schemas).map(([name, schema]) =>
    entry(name, [h('code', {}, name)], () => [prose(schema.description), fieldList(schema)]),
  ),
});

const cards = sections.map(({ name, description, entries }) =>
  h('section', { class: 'card', id: `section-${name}` }, h('h2', {}, name), prose(description), entries),
);
const overview = h('section', { class: 'stack' }, h('h1', {}, 'API reference'), prose(api.info.description));
fill(byId('reference'), overview, cards);
fill(byId('contents'), sections.map(({ name }) => h('a', { href: `#section-${name}` }, name)));

const filter = /** @type {HTMLInputElement} */ (byId('filter'));
function applyFilter() {
  const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
  overview.hidden = words.length > 0;
  sections.forEach(({ entries }, i) => {
    for (const item of entries) {
      const text = `${item.id} ${item.firstChild?.textContent}`.toLowerCase();
      item.hidden = !words.every((word) => text.includes(word));
    }
    cards[i].hidden = entries.every((item) => item.hidden);
  });
}
filter.addEventListener('input', applyFilter);

function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  filter.value = '';
  applyFilter();
  if (target instanceof HTMLDetailsElement) target.open = true;
  target?.scrollIntoView();
}
addEventListener('hashchange', reveal);
reveal();

byId('guest').addEventListener('click', async () => {
  try {
    const response = await fetch('v1/sessions:guest', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{}' });
    const answer = await response.json();
    byId('who').textContent = answer.error?.message ?? '';
    remember(answer);
  } catch {
    byId('who').textContent = 'The server cannot be reached.';
  }
});
