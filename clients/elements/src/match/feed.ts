import { html, type TemplateResult } from 'lit';

/** A list that grows at the bottom, and follows it unless the reader has scrolled up. Its reversed column does that with no script. */
export const feed = (label: string, lines: unknown): TemplateResult => html`<div class="feed" role="group" tabindex="0" aria-label=${label}><ol>${lines}</ol></div>`;
