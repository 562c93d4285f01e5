// What a visitor with no login sees of a site that is for its members.
import { TengenError } from '@tengen/client';
import { html } from 'lit';
import { button } from '#elements/ui/widgets.js';
import { t } from './language.js';
import type { Page } from './router.js';
import { catalogue, tengen, ui } from './ui.js';

/** Makes a page that starts once the catalogue has been read. On a site that lets no visitor read, it gives way to an invitation to log in. */
export function unlessClosed(page: Page): Page {
  return async (visit) => {
    const [mayRead] = await Promise.all([tengen.login !== null || isOpen(), catalogue.load()]);
    ui.redraw();
    if (mayRead) return visit.signal.aborted ? undefined : page(visit);
    visit.show(
      () => html`<div class="card failure" id="closed">
        <h1>${t('closed.title')}</h1>
        <p>${t('closed.text')}</p>
        <div class="buttons">${button(t('login.logIn'), () => ui.logIn(), { look: 'primary' })}</div>
      </div>`,
    );
  };
}

let asked: Promise<boolean> | null = null;

/** Only the answer that the site is open is kept. */
function isOpen(): Promise<boolean> {
  return (asked ??= tengen.listMatches({ pageSize: 1 }).then(
    () => true,
    (error) => {
      asked = null;
      // Any other failure is the page's own to meet and explain.
      return !(error instanceof TengenError && error.reason === 'UNAUTHENTICATED');
    },
  ));
}
