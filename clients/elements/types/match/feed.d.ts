import { type TemplateResult } from 'lit';
/** A list that grows at the bottom, and follows it unless the reader has scrolled up. Its reversed column does that with no script. */
export declare const feed: (label: string, lines: unknown) => TemplateResult;
