/** Registers an element, unless the page has it already from another of the bundles. */
export declare function define(name: string, element: CustomElementConstructor): void;
