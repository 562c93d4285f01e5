import { type Color, type TimeControl } from '@tengen/client';
import type books from 'messages:elements';
import type { Translator } from '../language/translator.js';
/** The messages of the elements. */
export type Words = Translator<keyof (typeof books)['en']>;
/** What a condition leaves out of a list is dropped. */
type Parts = (string | false | 0 | null | undefined)[];
export declare const sentences: (t: Words, ...parts: Parts) => string;
export declare const commas: (t: Words, parts: Parts) => string;
export declare const dotted: (...parts: Parts) => string;
export declare const colorName: (t: Words, color: Color) => string;
/** A point, or the word for a pass. */
export declare const pointName: (t: Words, point: string) => string;
/** The first few of some points. */
export declare function somePoints(t: Words, points: string[]): string;
/** From 30k to 9d. */
export declare const everyRank: string[];
/** A rank such as `5k` or `2d?`. Any other text, as from a record file, stays as it is. */
export declare const rankName: (t: Words, rank: string) => string;
export declare const day: (t: Words, timestamp: string) => string;
export declare const moment: (t: Words, timestamp: string) => string;
/** A duration of the API's, in its largest whole unit. */
export declare function span(t: Words, duration: string | null): string;
/** A time as a clock shows it. */
export declare function clockTime(t: Words, millis: number): string;
export declare function describeTime(t: Words, { perTurn, absolute, fischer, byoyomi, canadian }: Partial<TimeControl>): string;
export {};
