import type { ReactiveController, ReactiveElement } from 'lit';
import { translator, type Books, type Translator } from './translator.js';

/** Gives an element the language of the nearest `lang` around it, as HTML does, and redraws it when that changes. */
export class InheritedLanguage<Id extends string> implements ReactiveController {
  t: Translator<Id>;
  readonly #host: ReactiveElement;
  readonly #books: Books<Id>;
  readonly #observer = new MutationObserver(() => this.#read());
  #tag = 'en';

  constructor(host: ReactiveElement, books: Books<Id>) {
    this.#host = host;
    this.#books = books;
    this.t = translator(books, this.#tag);
    host.addController(this);
  }

  hostConnected(): void {
    for (const element of outwards(this.#host)) this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    this.#read();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #read(): void {
    const marked = [...outwards(this.#host)].map((element) => element.closest('[lang]')).find(Boolean);
    const tag = marked?.getAttribute('lang') || navigator.language;
    if (tag === this.#tag) return;
    this.#tag = tag;
    this.t = translator(this.#books, tag);
    this.#host.requestUpdate();
  }
}

/** An element, and the host of each shadow root that it is in. */
function* outwards(element: Element): Generator<Element> {
  yield element;
  const root = element.getRootNode();
  if (root instanceof ShadowRoot) yield* outwards(root.host);
}
