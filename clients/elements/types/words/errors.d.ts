import { type FieldViolation } from '@tengen/client';
import { type Words } from './words.js';
export declare const isUnreachable: (error: unknown) => boolean;
/** The last part of a field's path: `country` of `players[0].details.country`. */
export declare const fieldName: ({ field }: FieldViolation) => string;
/** @param labelOf What the form that was sent calls a field, if it has that one. */
export declare function explain(t: Words, error: unknown, labelOf?: (name: string) => string | undefined): string;
export declare function describeSanction(t: Words, kind: 'SUSPENDED' | 'SILENCED', until: string | null | undefined, why?: string): string;
/** For a call that makes a login. Its refusals are not about the login or the server that `explain` would blame, and are worded for players. */
export declare function sayRefusal(error: unknown): never;
/** A warning about a file, without its aside on the API's query parameter. A page has a field for that. */
export declare const withoutApiHint: (warning: string) => string;
