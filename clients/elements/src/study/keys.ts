import type { Study } from './study.js';

const steps: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** Left and right step through the line, and up and down go to the neighbouring variation. */
export function useArrowKeys(study: Study, element: HTMLElement): void {
  const { signal } = study;
  // Someone who came to the board by Tab needs the arrows for its points.
  let cameByPointer = false;

  function keydown(event: KeyboardEvent): void {
    const path = event.composedPath();
    const target = path[0] as Element;
    const isInside = path.includes(element);
    if (event.key === 'Tab') cameByPointer = false;
    // Elsewhere on the page, only keys that nothing has the focus for, and that do not scroll it.
    if (isInside ? target.matches(cameByPointer ? 'input, textarea, select' : 'input, textarea, select, [role=tab], [role=gridcell]') : !target.matches('body, main') || !/Left|Right/.test(event.key)) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const siblings = study.tree.children(study.node.parent);
    const sibling = siblings[siblings.indexOf(study.node) + (event.key === 'ArrowUp' ? -1 : 1)];
    const step = steps[event.key];
    if (step) study.step(step);
    else if (!/^Arrow/.test(event.key)) return;
    else if (sibling) study.jump(sibling.id);
    event.preventDefault();
    event.stopPropagation();
  }

  element.addEventListener('pointerdown', () => (cameByPointer = true), { signal });
  document.addEventListener('keydown', keydown, { capture: true, signal });
}
