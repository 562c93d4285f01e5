import type books from 'messages:board';
import type { Translator } from '../language/translator.js';
import type { Area, Cell } from './view.js';
export type BoardWords = Translator<keyof (typeof books)['en']>;
/** Where a key takes the keyboard from a point, if it is one that moves it. */
export declare function stepFrom({ x, y }: {
    x: number;
    y: number;
}, key: string, area: Area): {
    x: number;
    y: number;
} | undefined;
/** What a screen reader says of a point. */
export declare function describe(t: BoardWords, { point, stone, owner, label, heat, shapes, isDead, isLast, isKo, pending }: Cell): string;
