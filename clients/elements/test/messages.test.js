import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const read = (url) => readFileSync(url, 'utf8');
const at = (path) => new URL(path, import.meta.url);
const books = Object.fromEntries(readdirSync(at('../messages')).map((file) => [file.replace('.json', ''), JSON.parse(read(at(`../messages/${file}`)))]));
const ids = (book) => Object.entries(book).flatMap(([section, messages]) => Object.keys(messages).map((id) => `${section} ${id}`)).sort();
const texts = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const values = (message) => [...new Set(texts(message).join().match(/\{\w+\}/g))].sort();

for (const [language, book] of Object.entries(books)) {
  test(`${language} has every message of English and no other, with the same values and all its plural forms`, () => {
    assert.deepEqual(ids(book), ids(books.en));
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories.sort();
    for (const [section, messages] of Object.entries(book)) {
      for (const [id, message] of Object.entries(messages)) {
        assert.deepEqual(values(message), values(books.en[section][id]), id);
        if (typeof message !== 'string') assert.deepEqual(Object.keys(message).sort(), forms, id);
      }
    }
  });
}

// The type checker finds a message that is used and missing. This finds the opposite.
test('every message is used', () => {
  const source = (folder) => readdirSync(at(folder), { recursive: true }).filter((file) => file.endsWith('.ts')).map((file) => read(at(folder + file))).join('\n');
  const [board, elements, site] = ['../src/board/', '../src/', '../../../web/play/'].map(source);
  const users = { board, elements: elements + site, site };
  const unused = ids(books.en).filter((entry) => {
    const [section, id] = entry.split(' ');
    const [family, member] = id.split(/\.(?=\w+$)/);
    const code = users[section];
    // An id may be put together, as in `need.${needed}`. Its second half must then be a word of the source.
    return !code.includes(`'${id}'`) && !(code.includes(`\`${family}.\${`) && new RegExp(`\\b${member}\\b`).test(code));
  });
  assert.deepEqual(unused, []);
});

test('no id is in two sections, where one would hide the other', () => {
  assert.deepEqual(Object.keys(books.en.site).filter((id) => id in books.en.elements), []);
});
