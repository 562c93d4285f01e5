import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { explain, isUnreachable } from '#elements/words/errors.js';
import { setTitle } from './attention.js';
import { t } from './language.js';
import { links } from './links.js';
import { ui } from './ui.js';

export interface Visit {
  id: string;
  query: URLSearchParams;
  /** Fires when the player leaves. The page then stops all its work. */
  signal: AbortSignal;
  /** Sets what draws the page. It is called whenever anything on the screen is drawn, so `ui.redraw()` shows a change. */
  show: (view: () => unknown) => void;
}

/** If it throws, the page says why. */
export type Page = (visit: Visit) => Promise<void>;

let pages = new Map<string, Page>();
let current = { visit: new AbortController(), view: (): unknown => null };

export const currentPage = (): unknown => keyed(current, current.view());

export function startRouter(byName: Record<string, Page>): void {
  pages = new Map(Object.entries(byName));
  addEventListener('hashchange', () => {
    ui.dialogs.closeAll();
    refresh();
    scrollTo(0, 0);
    document.querySelector('main')?.focus({ preventScroll: true });
  });
  refresh();
}

/** Starts the page of the current address afresh. */
export async function refresh(): Promise<void> {
  current.visit.abort();
  const own = (current = { visit: new AbortController(), view: (): unknown => html`<p class="loading">${t('common.loading')}</p>` });
  const { signal } = own.visit;
  const show = (view: () => unknown): void => {
    own.view = view;
    ui.redraw();
  };
  const [path, search] = location.hash.replace(/^#\/?/, '').split('?');
  const [name, id = ''] = path.split('/');
  setTitle();
  ui.redraw();
  try {
    const page = pages.get(name);
    if (!page) throw new Error(t('page.missing'));
    await page({ id: decodeURIComponent(id), query: new URLSearchParams(search), signal, show });
  } catch (error) {
    if (signal.aborted) return;
    own.visit.abort();
    if (isUnreachable(error)) ui.server.whenBack(() => current === own && refresh());
    show(() => failure(error));
  }
}

function failure(error: unknown): unknown {
  return html`<div class="card failure" role="alert">
    <h1>${t('page.cannotShow')}</h1>
    <p>${explain(t, error)}</p>
    <div class="buttons"><a class="button primary" href=${links.lobby}>${t('page.toLobby')}</a><button @click=${refresh}>${t('common.tryAgain')}</button></div>
  </div>`;
}
