/** Text with `{name}` for each value. One that depends on `{count}` has a text for each plural form of its language. */
type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;
/** One section of the messages, by language and then by id. */
export type Books<Id extends string> = Record<string, Record<Id, Message>>;
/** Puts messages into the words of one language. */
export interface Translator<Id extends string> {
    (id: Id, values?: Record<string, string | number>): string;
    /** The same for a template, so that a value can be a link or a name in its own element. */
    rich: (id: Id, values: Record<string, unknown>) => unknown[];
    /** The language that the words are in, for `lang` and for the server. */
    language: string;
    /** A time in the reader's own zone. */
    date: (timestamp: string, style: Intl.DateTimeFormatOptions) => string;
}
/** The language of the books that suits a tag such as `zh-Hans-CN`, if any does. */
export declare function findLanguage(books: Books<string>, tag: string): string | undefined;
export declare function translator<Id extends string>(books: Books<Id>, tag: string): Translator<Id>;
export {};
