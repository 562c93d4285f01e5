import { html, nothing, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { api } from './openapi.js';
import { prose } from './prose.js';
import { scorer } from './search.js';
import { sections, type Entry, type Section } from './sections.js';
import { changed, logInAsGuest, login } from './session.js';

let query = '';
/** How well each entry suits the query. Null while there is none. */
let scores: Map<Entry, number> | null = null;
/** An entry's content is made when it first unfolds, and is kept from then on. */
const unfolded = new Set<Entry>();

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

function filter(text: string): void {
  const score = scorer(text);
  query = text;
  scores = score && new Map(sections.flatMap(({ entries }) => entries).map((entry) => [entry, score(entry.texts)]));
  draw();
}

/** A section is as good as its best entry. */
const scoreOf = (part: Entry | Section): number => ('entries' in part ? Math.max(...part.entries.map(scoreOf)) : (scores?.get(part) ?? 1));

/** What does not match is hidden and not removed, so that a trial keeps what was typed in it. */
const bestFirst = <Part extends Entry | Section>(parts: Part[], drawPart: (part: Part) => unknown): unknown =>
  repeat(parts.toSorted((a, b) => scoreOf(b) - scoreOf(a)), (part) => part, drawPart);

function item(entry: Entry): unknown {
  function unfold(): void {
    unfolded.add(entry);
    draw();
  }
  return html`<details id=${entry.id} class="item" ?hidden=${!scoreOf(entry)} @toggle=${unfold}>
    <summary>${entry.summary()}</summary>
    ${unfolded.has(entry) ? html`<div class="stack">${entry.content()}</div>` : nothing}
  </details>`;
}

function card(section: Section): unknown {
  return html`<section class="card" id="section-${section.name}" ?hidden=${!scoreOf(section)}>
    <h2>${section.name}</h2>
    ${guard([], () => prose(section.description))}
    ${bestFirst(section.entries, item)}
  </section>`;
}

function describeMatches(): string {
  if (!scores) return '';
  const count = [...scores.values()].filter(Boolean).length;
  return count === 0 ? `Nothing matches “${query.trim()}”. Try fewer or other words.` : count === 1 ? '1 entry matches.' : `${count} entries match, the closest first.`;
}

function page(): unknown {
  return html`<div class="reference">
    <aside class="stack">
      <label class="field">
        <span>Access token for the calls that you try</span>
        <input id="token" autocomplete="off" spellcheck="false" .value=${live(login.token)} @input=${(event: Event) => (login.token = valueOf(event))}>
      </label>
      <button id="guest" class="primary" @click=${logInAsGuest}>Log in as a guest</button>
      <p id="who" class="muted" role="status">${login.status}</p>
      <input id="filter" type="search" placeholder="Filter the routes" aria-label="Filter the routes" .value=${live(query)} @input=${(event: Event) => filter(valueOf(event))}>
      <nav id="contents" aria-label="Contents">${sections.map(({ name }) => html`<a href="#section-${name}">${name}</a>`)}</nav>
    </aside>
    <main id="reference" class="stack">
      <p id="matches" class=${scores ? 'muted' : 'unseen'} role="status">${describeMatches()}</p>
      <section class="stack" ?hidden=${scores !== null}><h1>API reference</h1>${guard([], () => prose(api.info.description))}</section>
      ${bestFirst(sections, card)}
    </main>
  </div>`;
}

function draw(): void {
  render(page(), document.body);
}

/** Shows what the address names. */
function reveal(): void {
  filter('');
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
  target?.scrollIntoView();
}

changed.listen(draw);
addEventListener('hashchange', reveal);
reveal();
