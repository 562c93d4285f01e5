// Finds entries by what people would type, whatever its case and spacing.

/** Each list holds ways to say one thing: the document's own, and the everyday ones. */
const synonyms = [
  ['log in', 'logs in', 'log on', 'sign in', 'sign on', 'authenticate', 'authentication', 'create session'],
  ['sign up', 'register', 'registration', 'create account', 'new account'],
  ['log out', 'logs out', 'log off', 'sign out', 'end session'],
  ['sso', 'oauth', 'oidc', 'openid'],
  ['user', 'account', 'profile'],
  ['game', 'match'],
  ['chat', 'message'],
  ['ban', 'suspend'],
  ['unban', 'reinstate'],
  ['mute', 'silence'],
  ['bot', 'cpu', 'computer', 'engine'],
  ['elo', 'rating'],
  ['ranking', 'leaderboard'],
  ['matchmaking', 'automatch', 'quick match'],
  ['stream', 'subscribe', 'spectate', 'watch', 'sse'],
  ['undo', 'take back'],
  ['resign', 'give up', 'surrender', 'forfeit'],
  ['kifu', 'sgf'],
  ['notification', 'inbox'],
  ['analysis', 'analyse', 'analyze', 'review'],
  ['delete', 'remove', 'erase'],
  ['holiday', 'vacation'],
  ['image', 'thumbnail', 'picture'],
  ['forgot password', 'reset password', 'reset code'],
].map((phrases) => phrases.map((phrase) => phrase.replaceAll(' ', '')));

/** From this length on, the start of a synonym stands for it, so that results do not vanish while it is being typed. */
const shortestStart = 5;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Prepares an entry's texts for a search. They come in order of weight, and each then includes those before it. */
export function searchable(...texts: string[]): string[] {
  const plain = texts.map((text) => wordsOf(text.replace(/([a-z])([A-Z])/g, '$1 $2')).join(' '));
  return plain.map((_, i) => plain.slice(0, i + 1).join('\n'));
}

/** Finds a term or a synonym of it at the start of a word, with or without spaces between its letters. */
function patternFor(term: string): RegExp {
  const isMeant = (phrase: string): boolean => phrase === term || `${phrase}s` === term || (term.length >= shortestStart && phrase.startsWith(term));
  const phrases = [term, ...synonyms.filter((list) => list.some(isMeant)).flat()];
  return new RegExp(`\\b(?:${phrases.map((phrase) => [...phrase].join(' ?')).join('|')})`);
}

/** Two words that make a known phrase, such as "log in", are one term. */
function termsOf([first, ...rest]: string[]): string[] {
  if (!first) return [];
  const pair = first + (rest[0] ?? '');
  return synonyms.flat().includes(pair) ? [pair, ...termsOf(rest.slice(1))] : [first, ...termsOf(rest)];
}

/** Gives what scores an entry's searchable texts, with 0 for no match. It is null if there is nothing to search for. */
export function scorer(query: string): ((texts: string[]) => number) | null {
  const words = wordsOf(query);
  if (words.length === 0) return null;
  const whole = patternFor(words.join(''));
  const terms = termsOf(words).map(patternFor);
  return (texts) => texts.filter((text) => whole.test(text)).length + texts.filter((text) => whole.test(text) || terms.every((term) => term.test(text))).length;
}
