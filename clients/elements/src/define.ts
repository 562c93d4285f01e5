/** Registers an element, unless the page has it already from another of the bundles. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
