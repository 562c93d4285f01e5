import { html, nothing } from 'lit';
import { button } from '#elements/ui/widgets.js';
import { setTitle } from '../attention.js';
import { t } from '../language.js';
import { links } from '../links.js';
import type { Visit } from '../router.js';
import { ui } from '../ui.js';

const sections = { reviews: links.reviews, boards: links.boards, problems: links.problems() };

/** Shows one of the three pages for studying, under the links to all of them. */
export function showSection({ show }: Visit, shown: keyof typeof sections, content: () => unknown): void {
  const link = (name: keyof typeof sections): unknown => html`<a class="button quiet" href=${sections[name]} aria-current=${name === shown ? 'page' : nothing}>${t(`section.${name}`)}</a>`;
  setTitle(t(`section.${shown}`));
  show(
    () => html`<div class="narrow stack">
      <h1>${t('header.study')}</h1>
      <nav class="sections" aria-label=${t('header.study')}>${link('reviews')}${link('boards')}${link('problems')}</nav>
      ${content()}
    </div>`,
  );
}

export const logInButton = (label: string): unknown => html`<div class="buttons loose">${button(label, () => ui.logIn(), { look: 'primary' })}</div>`;
