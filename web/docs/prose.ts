import { html } from 'lit';

/** Draws the Markdown that the document uses: paragraphs, lists, `code` and **bold**. */
export function prose(text = ''): unknown {
  const list = (block: string): unknown => html`<ul>${block.split('\n').map((item) => html`<li>${inline(item.slice(2))}</li>`)}</ul>`;
  return html`<div class="prose">${text.split('\n\n').map((block) => (block.startsWith('- ') ? list(block) : html`<p>${inline(block)}</p>`))}</div>`;
}

export function inline(text: string): unknown {
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, i) => {
    if (i % 2 === 0) return part;
    return part.startsWith('`') ? html`<code>${part.slice(1, -1)}</code>` : html`<b>${part.slice(2, -2)}</b>`;
  });
}
