import { pretty } from './openapi.js';
import { remember } from './session.js';

export interface CallRequest {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string;
}

/** One call, from its sending to the end of its answer. */
export class Call {
  /** How it stands, in words. */
  status = '';
  hasFailed = false;
  isOpen = true;
  isStream = false;
  /** The answer, in the pieces that it came in. */
  readonly output: string[] = [];

  readonly #stopped = new AbortController();
  readonly #onChange: () => void;

  constructor(
    readonly request: CallRequest,
    onChange: () => void,
  ) {
    this.#onChange = onChange;
    this.#run();
  }

  stop(): void {
    this.#stopped.abort();
  }

  async #run(): Promise<void> {
    const { url, ...init } = this.request;
    const { signal } = this.#stopped;
    try {
      await this.#read(await fetch(url, { ...init, signal, cache: 'no-store' }));
      if (this.isStream) this.#noteEndOfStream();
    } catch (error) {
      this.hasFailed = !signal.aborted;
      if (this.isStream) this.status = `The stream has ended: ${signal.aborted ? 'you stopped it' : 'the connection was lost'}.`;
      else this.status = signal.aborted ? 'You stopped the call.' : String(error);
    }
    this.isOpen = false;
    this.#onChange();
  }

  /** JSON is laid out, and anything else is shown as it arrives. */
  async #read(response: Response): Promise<void> {
    const type = response.headers.get('Content-Type') ?? '';
    this.isStream = /^(application\/x-ndjson|text\/event-stream)/.test(type);
    this.status = `${response.status} ${response.statusText}${this.isStream ? ' · The stream is open.' : ''}`;
    this.hasFailed = !response.ok;
    this.#onChange();
    if (type.startsWith('application/json')) {
      const answer = await response.json();
      remember(answer);
      this.output.push(pretty(answer));
      return;
    }
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      this.output.push(chunk.value);
      this.#onChange();
    }
  }

  /** A stream that fails has sent its 200 already, and gives the error as its last line. */
  #noteEndOfStream(): void {
    const text = this.output.join('').trimEnd();
    const last = text.slice(text.lastIndexOf('\n') + 1);
    const error = /^\{\s*"error"/.test(last) && JSON.parse(last).error;
    this.hasFailed = Boolean(error);
    this.status = error ? `The stream has ended with ${error.reason}: ${error.message}` : 'The stream has ended: the server closed it.';
  }
}

/** The same call for a shell, without the token. */
export function curl({ url, method, headers, body }: CallRequest): string {
  const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  const flags = Object.entries(headers).map(([name, value]) => `-H ${name === 'Authorization' ? '"Authorization: Bearer $TOKEN"' : quote(`${name}: ${value}`)}`);
  return [`curl -N -X ${method} ${quote(url.href)}`, ...flags, ...(body ? [`--data-binary ${quote(body)}`] : [])].join(' \\\n  ');
}
