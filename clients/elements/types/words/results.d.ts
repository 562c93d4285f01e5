import type { Result, Score } from '@tengen/client';
import { type Words } from './words.js';
export declare function describeResult(t: Words, { winner, text, reason }: Result): string;
/** A result as a table of games gives it, such as `B+R`. */
export declare function shortResult(t: Words, { winner, text }: Pick<Result, 'winner' | 'text'>): string;
/** A count as a result is written, such as `B+3.5`. */
export declare function shortLead(t: Words, blackLead: number): string;
export declare const shortScore: (t: Words, { black, white }: Score) => string;
export declare function describeLead(t: Words, blackLead: number): string;
