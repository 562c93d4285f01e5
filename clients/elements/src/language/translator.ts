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

/** English with every letter accented, so that any text which is not a message stands out. */
const pseudoLanguage = 'en-XA';

const accented = (text: string): string => text.replace(/[a-z]/gi, (letter) => [...'áƀçďéƒğĥíĵķĺḿñóṕɋŕšţúṽŵẋýž'][parseInt(letter, 36) - 10]);

/** The language of the books that suits a tag such as `zh-Hans-CN`, if any does. */
export function findLanguage(books: Books<string>, tag: string): string | undefined {
  if (tag === pseudoLanguage) return tag;
  const suits = (language: string): boolean => `${tag}-`.toLowerCase().startsWith(`${language}-`.toLowerCase());
  return Object.keys(books).filter(suits).sort().at(-1);
}

export function translator<Id extends string>(books: Books<Id>, tag: string): Translator<Id> {
  const language = findLanguage(books, tag) ?? 'en';
  const book = books[language] ?? books.en;
  const disguise = language === pseudoLanguage ? accented : String;
  const plurals = new Intl.PluralRules(language);
  // The reader's own variant of the language knows how they write dates.
  const locale = navigator.languages.find((own) => own.startsWith(`${language}-`)) ?? language;

  function rich(id: Id, values: Record<string, unknown> = {}): unknown[] {
    // A language that is fetched may be missing, or from another release.
    const message: Message = book[id] ?? books.en[id];
    const text = typeof message === 'string' ? message : (message[plurals.select(Number(values.count))] ?? message.other ?? '');
    return text.split(/\{(\w+)\}/).map((part, i) => (i % 2 ? values[part] : disguise(part)));
  }

  return Object.assign((id: Id, values = {}) => rich(id, values).join(''), {
    rich,
    language,
    date: (timestamp: string, style: Intl.DateTimeFormatOptions) => disguise(new Date(timestamp).toLocaleString(locale, style)),
  });
}
