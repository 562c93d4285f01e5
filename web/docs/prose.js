import { h } from '../dom.js';

/**
 * Draws the Markdown that the document uses: paragraphs, lists, `code` and **bold**.
 * @param {string} [text]
 */
export function prose(text = '') {
  const blocks = text.split('\n\n').map((block) =>
    block.startsWith('- ') ? h('ul', {}, block.split('\n').map((item) => h('li', {}, inline(item.slice(2))))) : h('p', {}, inline(block)),
  );
  return h('div', { class: 'prose' }, blocks);
}

/** @param {string} text */
export function inline(text) {
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, i) => {
    if (i % 2 === 0) return part;
    return part.startsWith('`') ? h('code', {}, part.slice(1, -1)) : h('b', {}, part.slice(2, -2));
  });
}
