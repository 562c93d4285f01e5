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
    for (const host of root.querySelectorAll('tengen-lobby, tengen-match, tengen-study, tengen-board')) {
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

  /** What some English may read as in the page's language, if the test has given `window.translations` as pairs. The best comes first. */
  function readings(text) {
    const isReading = ([english]) => english.includes(text) || (/[a-z]{3}/.test(pattern(english)) && new RegExp(`^${pattern(english)}$`).test(text));
    const pairs = (window.translations ?? []).filter(isReading).sort(([a], [b]) => (b === text) - (a === text));
    return pairs.map(([, translated]) => new RegExp(pattern(translated)));
  }

  /** The first visible element that matches and has the text. */
  function find(selector, text = '') {
    const visible = all(selector).filter((e) => e.checkVisibility());
    const translated = () => readings(text).flatMap((reading) => visible.filter((e) => reading.test(textOf(e))));
    return visible.find((e) => !text || textOf(e).includes(text)) ?? translated()[0];
  }

  /** The middle of an element, if nothing covers it there. */
  function uncovered(element) {
    const box = element.getBoundingClientRect();
    const at = [box.x + box.width / 2, box.y + box.height / 2];
    return element.contains(element.getRootNode().elementFromPoint(...at)) ? at : null;
  }

  /** The last click that was aimed. */
  let shot;

  // The page may move between the aim and the click. A click that then misses does nothing, so the test can aim again.
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    const judge = (event) => {
      if (!shot || shot.isOver || !event.isTrusted) return;
      shot.missed ||= !event.composedPath().includes(shot.element);
      if (shot.missed) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
      if (type === 'click') shot.end();
    };
    addEventListener(type, judge, { capture: true });
  }

  /** Gives the place to click an element, if it takes clicks now. */
  function aim(element) {
    if (element.disabled || element.ariaDisabled || element.ariaBusy) return null;
    element.scrollIntoView({ block: 'nearest' });
    const at = uncovered(element);
    if (!at) return null;
    const { promise: ended, resolve } = Promise.withResolvers();
    shot = { element, missed: false, isOver: false, ended, end: () => resolve((shot.isOver = true)) };
    return at;
  }

  /** Whether the last click missed. Some presses bring no click, as on a disabled button. */
  async function missed() {
    if (!shot) return false;
    const timer = setTimeout(shot.end, 1000);
    await shot.ended;
    clearTimeout(timer);
    return shot.missed;
  }

  return { all, find, textOf, uncovered, aim, missed };
})();
