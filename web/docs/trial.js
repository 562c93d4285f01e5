/** @import { Parameter, Route } from './openapi.js' */
import { byId, h } from '../dom.js';
import { pretty, resolve } from './openapi.js';

const token = /** @type {HTMLInputElement} */ (byId('token'));
// The ids in the latest answers, by collection, to fill the forms with.
/** @type {Record<string, string | undefined>} */
const latest = { games: 'go' };
// One call at a time, so that forgotten streams do not use up the browser's six connections.
let running = new AbortController();

/** @param {{ accessToken?: string } & Partial<Record<'match' | 'account' | 'challenge' | 'ticket', { id: string, name?: string }>>} answer */
export function remember({ accessToken, match, account, challenge, ticket }) {
  for (const [collection, thing] of Object.entries({ matches: match, accounts: account, challenges: challenge, tickets: ticket })) {
    if (!thing?.id) continue;
    latest[collection] = thing.id;
    // A field follows its default value until someone types in it.
    for (const input of document.querySelectorAll(`[data-collection="${collection}"]`)) input.setAttribute('value', thing.id);
  }
  if (!accessToken) return;
  token.value = accessToken;
  byId('who').textContent = `Logged in as ${account?.name}.`;
}

/**
 * A form that makes the call and shows the answer.
 * @param {Route} route
 */
export function trial(route) {
  const parameters = (route.parameters ?? []).map((parameter) => ({ ...parameter, control: controlFor(parameter, route) }));
  const [type, sample] = Object.entries(route.requestBody?.content ?? {})[0] ?? [];
  const text = sample ? pretty(sample.example) : '';
  const body = h('textarea', { rows: text.split('\n').length + 1, spellcheck: 'false' }, text);
  const command = h('pre', { class: 'command', tabindex: 0, hidden: true });
  const status = h('b', { class: 'status', role: 'status' });
  const output = h('pre', { class: 'output', tabindex: 0, hidden: true });
  const stop = h('button', { type: 'button', hidden: true, onclick: () => running.abort() }, 'Stop');

  function request() {
    let path = route.path;
    const query = new URLSearchParams();
    /** @type {Record<string, string>} */
    const headers = {};
    for (const { name, in: place, control } of parameters.filter((parameter) => parameter.control.value)) {
      if (place === 'path') path = path.replace(`{${name}}`, encodeURIComponent(control.value));
      else if (place === 'query') query.set(name, control.value);
      else headers[name] = control.value;
    }
    if (token.value.trim() && !path.startsWith('/v1/sessions')) headers.Authorization = `Bearer ${token.value.trim()}`;
    if (type) headers['Content-Type'] = type;
    const url = new URL(`.${path}`, location.href);
    url.search = String(query);
    return { url, method: route.method, headers, body: type && body.value };
  }

  /** @param {SubmitEvent} event */
  async function send(event) {
    event.preventDefault();
    running.abort();
    const { signal } = (running = new AbortController());
    const { url, ...init } = request();
    command.textContent = curl(url, init);
    status.textContent = output.textContent = '';
    command.hidden = output.hidden = stop.hidden = false;
    signal.addEventListener('abort', () => (stop.hidden = true));
    try {
      const response = await fetch(url, { ...init, signal, cache: 'no-store' });
      status.textContent = `${response.status} ${response.statusText}`;
      status.classList.toggle('danger', !response.ok);
      await show(response, output);
      running.abort();
    } catch (error) {
      if (signal.aborted) return;
      status.textContent = String(error);
      running.abort();
    }
  }

  return h(
    'form',
    { onsubmit: send },
    parameters.length > 0 && h('div', { class: 'inputs' }, parameters.map(({ name, control }) => h('label', { class: 'field' }, h('span', {}, name), control))),
    type && h('label', { class: 'field' }, h('span', {}, 'Body'), body),
    h('div', { class: 'buttons loose' }, h('button', { class: 'primary' }, 'Send'), stop, status),
    command,
    output,
  );
}

/**
 * @param {Parameter} parameter
 * @param {Route} route
 */
function controlFor({ name, required, schema, in: place }, route) {
  const values = schema.type === 'boolean' ? ['true', 'false'] : resolve(schema).enum;
  if (values) return h('select', { name }, ['', ...values].map((value) => h('option', {}, value)));
  const segments = route.path.split('/');
  const collection = place === 'path' ? segments[segments.findIndex((segment) => segment.startsWith(`{${name}}`)) - 1] : '';
  return h('input', { name, required, autocomplete: 'off', value: latest[collection], 'data-collection': collection });
}

/**
 * @param {URL} url
 * @param {{ method: string, headers: Record<string, string>, body?: string }} init
 */
function curl(url, { method, headers, body }) {
  /** @param {string} text */
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const flags = Object.entries(headers).map(([name, value]) => `-H ${name === 'Authorization' ? '"Authorization: Bearer $TOKEN"' : quote(`${name}: ${value}`)}`);
  return [`curl -N -X ${method} ${quote(url.href)}`, ...flags, ...(body ? [`--data-binary ${quote(body)}`] : [])].join(' \\\n  ');
}

/**
 * Shows JSON laid out, and anything else, such as a stream, as it arrives.
 * @param {Response} response
 * @param {HTMLElement} output
 */
async function show(response, output) {
  if (response.headers.get('Content-Type')?.startsWith('application/json')) {
    const answer = await response.json();
    remember(answer);
    output.textContent = pretty(answer);
    return;
  }
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    output.append(chunk.value);
    output.scrollTop = output.scrollHeight;
  }
}
