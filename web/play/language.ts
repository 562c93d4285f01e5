// The web client's language: the one that the player chose here, or else their browser's.
import { html } from 'lit';
import elementBooks, { load as loadElements } from 'messages:elements';
import siteBooks, { load as loadSite } from 'messages:site';
import { findLanguage, translator, type Books } from '#elements/language/translator.js';
import { keepText, recallText } from '#elements/server/storage.js';

type Id = keyof (typeof elementBooks)['en'] | keyof (typeof siteBooks)['en'];

const key = 'tengen.language';
const wanted = [recallText(key) ?? '', ...navigator.languages].map((tag) => findLanguage(siteBooks, tag)).find(Boolean) ?? 'en';

// What cannot be had is shown in English.
await Promise.allSettled([loadElements(wanted), loadSite(wanted)]);

const books: Books<Id> = Object.fromEntries(Object.keys(siteBooks).map((language) => [language, { ...elementBooks[language], ...siteBooks[language] }]));

/** The messages of the elements and of the web client. */
export const t = translator(books, wanted);

document.documentElement.lang = t.language;

export function languageMenu(): unknown {
  function choose(event: Event): void {
    keepText(key, (event.target as HTMLSelectElement).value);
    location.reload();
  }
  return html`<select id="language" aria-label=${t('language.choose')} @change=${choose}>
    ${Object.keys(books).map((language) => html`<option lang=${language} value=${language} ?selected=${language === t.language}>${translator(books, language)('language.name')}</option>`)}
  </select>`;
}
