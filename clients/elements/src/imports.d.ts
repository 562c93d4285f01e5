// The imports that tools/bundle provides.

declare module '*.css' {
  const styles: import('lit').CSSResult;
  export default styles;
}

declare module 'messages:board' {
  const books: import('./language/translator.js').Books<keyof typeof import('../messages/en.json', { with: { 'resolution-mode': 'require' } }).board>;
  export default books;
}

declare module 'messages:elements' {
  const books: import('./language/translator.js').Books<keyof typeof import('../messages/en.json', { with: { 'resolution-mode': 'require' } }).elements>;
  export default books;
  /** Fetches a language's messages, unless the bundle has them. */
  export function load(language: string): Promise<void>;
}

declare module 'messages:site' {
  const books: import('./language/translator.js').Books<keyof typeof import('../messages/en.json', { with: { 'resolution-mode': 'require' } }).site>;
  export default books;
  /** Fetches a language's messages, unless the bundle has them. */
  export function load(language: string): Promise<void>;
}
