import { html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { Call, curl, type CallRequest } from './call.js';
import { pretty, resolve, type Parameter, type Route } from './openapi.js';
import { changed, latest, login } from './session.js';

/**
 * A form that makes a route's call and shows the answer. It holds one call at a time. Only five
 * routes give an endless stream, so one of a browser's six HTTP/1.1 connections stays free.
 */
export class Trial {
  readonly #route: Route;
  /** The type of the request's body and an example of it, if it has one. */
  readonly #body?: { type: string; example: string };
  readonly #output = createRef<HTMLElement>();
  #call?: Call;

  constructor(route: Route) {
    this.#route = route;
    const [content] = Object.entries(route.requestBody?.content ?? {});
    if (content) this.#body = { type: content[0], example: pretty(content[1].example) ?? '' };
  }

  get isStreaming(): boolean {
    return Boolean(this.#call?.isStream && this.#call.isOpen);
  }

  #send(event: SubmitEvent): void {
    event.preventDefault();
    this.#call?.stop();
    const call: Call = new Call(this.#request(event.currentTarget as HTMLFormElement), () => {
      changed.tell();
      if (call.isOpen) this.#output.value?.scrollTo(0, this.#output.value.scrollHeight);
    });
    this.#call = call;
    changed.tell();
  }

  #request(form: HTMLFormElement): CallRequest {
    const { method, parameters = [] } = this.#route;
    const values = new FormData(form);
    let { path } = this.#route;
    const query = new URLSearchParams();
    const headers: Record<string, string> = {};
    for (const { name, in: place } of parameters) {
      const value = String(values.get(name));
      if (!value) continue;
      if (place === 'path') path = path.replace(`{${name}}`, encodeURIComponent(value));
      else if (place === 'query') query.set(name, value);
      else headers[name] = value;
    }
    if (login.token.trim() && !path.startsWith('/v1/sessions')) headers.Authorization = `Bearer ${login.token.trim()}`;
    if (this.#body) headers['Content-Type'] = this.#body.type;
    const url = new URL(`.${path}`, location.href);
    url.search = String(query);
    return { url, method, headers, body: form.querySelector('textarea')?.value };
  }

  render(): unknown {
    const { parameters = [], path } = this.#route;
    const body = this.#body;
    const call = this.#call;
    const fields = parameters.map((parameter) => html`<label class="field"><span>${parameter.name}</span>${control(parameter, path)}</label>`);
    return html`<form @submit=${(event: SubmitEvent) => this.#send(event)}>
      ${fields.length > 0 ? html`<div class="inputs">${fields}</div>` : nothing}
      ${body && html`<label class="field"><span>Body</span><textarea rows=${body.example.split('\n').length + 1} spellcheck="false" .defaultValue=${body.example}></textarea></label>`}
      <div class="buttons loose">
        <button class="primary">Send</button>
        <button type="button" ?hidden=${!call?.isOpen} @click=${() => call?.stop()}>Stop</button>
        <b class=${call?.hasFailed ? 'status danger' : 'status'} role="status">${call?.status}</b>
      </div>
      ${call && html`<pre class="command" tabindex="0">${curl(call.request)}</pre><pre class="output" tabindex="0" ${ref(this.#output)}>${call.output}</pre>`}
    </form>`;
  }
}

function control({ name, required, schema, in: place }: Parameter, path: string): unknown {
  const values = schema.type === 'boolean' ? ['true', 'false'] : resolve(schema).enum;
  if (values) return html`<select name=${name}>${['', ...values].map((value) => html`<option>${value}</option>`)}</select>`;
  const segments = path.split('/');
  const collection = place === 'path' ? segments[segments.findIndex((segment) => segment.startsWith(`{${name}}`)) - 1] : '';
  // As an attribute it is the default value, which the field follows until someone types in it.
  return html`<input name=${name} ?required=${required} autocomplete="off" value=${latest[collection] ?? nothing}>`;
}
