// Reads a page as a person sees it, through the elements' shadow roots. The tests' expressions can use what it sets.
window.reader ??= (() => {
  /** Splits a selector at a character, except within brackets. */
  function split(selector, at) {
    const parts = [''];
    let depth = 0;
    for (const character of selector) {
      depth += '(['.includes(character) - ')]'.includes(character);
      if (character === at && depth === 0) parts.push('');
      else parts[parts.length - 1] += character;
    }
    return parts.filter((part) => part.trim());
  }

  /** Like querySelectorAll, but a space in the selector also leads into shadow roots. */
  function all(selector, root = document) {
    const found = [...root.querySelectorAll(selector)];
    for (const host of root.querySelectorAll('tengen-lobby, tengen-match, tengen-board')) {
      if (!host.shadowRoot) continue;
      const inside = split(selector, ',').flatMap((one) => {
        const steps = split(one, ' ');
        const crosses = (i) => i === 0 || (steps[i] !== '>' && steps[i - 1] !== '>' && host.closest(steps.slice(0, i).join(' ')));
        return steps.flatMap((_, i) => (crosses(i) ? steps.slice(i).join(' ') : []));
      });
      found.push(...all(inside.join(', '), host.shadowRoot));
    }
    return found;
  }

  function rawText(node) {
    if (node instanceof Text) return node.data;
    const children = node instanceof HTMLSlotElement ? node.assignedNodes() : (node.shadowRoot ?? node).childNodes;
    return [...children].map(rawText).join('');
  }

  /** The line breaks of a template are no part of the text. */
  const textOf = (node) => rawText(node).replace(/\s*\n\s*/g, '');

  const pattern = (message) => message.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(/\{\w+\}/g, '.*');

  /** What some English may read as in the page's language, if the test has given `window.translations` as pairs. */
  function readings(text) {
    const pairs = window.translations ?? [];
    const exact = pairs.filter(([english]) => english === text);
    const near = exact.length > 0 ? exact : pairs.filter(([english]) => english.includes(text) || (/[a-z]{3}/.test(pattern(english)) && new RegExp(`^${pattern(english)}$`).test(text)));
    return near.map(([, translated]) => new RegExp(pattern(translated)));
  }

  /** The first visible element that matches and has the text. */
  function find(selector, text = '') {
    const translated = text ? readings(text) : [];
    return all(selector).find((e) => e.checkVisibility() && (!text || textOf(e).includes(text) || translated.some((reading) => reading.test(textOf(e)))));
  }

  /** The middle of an element, if nothing covers it there. */
  function uncovered(element) {
    const box = element.getBoundingClientRect();
    const at = [box.x + box.width / 2, box.y + box.height / 2];
    return element.contains(element.getRootNode().elementFromPoint(...at)) ? at : null;
  }

  return { all, find, textOf, uncovered };
})();
