// The pages' messages. A new language is only a new file, and a bundle carries only the sections that it uses.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Plugin } from 'esbuild';

type Book = Record<string, unknown>;

const folder = 'clients/elements/messages';

/** The board's few words are always bundled, so that it needs no server. */
const fetchedSections = ['elements', 'site'];

async function readBooks(section: string): Promise<[language: string, book: Book][]> {
  const files = (await readdir(folder)).sort();
  return Promise.all(files.map(async (file) => [basename(file, '.json'), JSON.parse(await readFile(`${folder}/${file}`, 'utf8'))[section]]));
}

/**
 * `import books, { load } from 'messages:site'` gives that section by language, and what completes a language.
 * @param fetchedFrom Where the files of `writeLanguages` are served, relative to the bundle. Without it, all are bundled.
 */
export function messages(fetchedFrom?: string): Plugin {
  return {
    name: 'messages',
    setup(build) {
      build.onResolve({ filter: /^messages:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'messages' }));
      build.onLoad({ filter: /./, namespace: 'messages' }, async ({ path: section }) => {
        const isFetched = (language: string): boolean => Boolean(fetchedFrom) && fetchedSections.includes(section) && language !== 'en';
        // A menu names every language before any is fetched.
        const books = (await readBooks(section)).map(([language, book]) => [language, isFetched(language) ? { 'language.name': book['language.name'] } : book] as const);
        const contents = `const books = ${JSON.stringify(Object.fromEntries(books))};
          export default books;
          const missing = new Set(${JSON.stringify(books.map(([language]) => language).filter(isFetched))});
          export async function load(language) {
            if (!missing.has(language)) return;
            const response = await fetch(new URL(\`${fetchedFrom}${section}.\${language}.json\`, import.meta.url));
            if (response.ok) Object.assign(books[language], await response.json()), missing.delete(language);
          }`;
        return { contents: fetchedFrom ? contents : `export default ${JSON.stringify(Object.fromEntries(books))}; export async function load() {}` };
      });
    },
  };
}

export async function writeLanguages(outdir: string): Promise<void> {
  await mkdir(outdir, { recursive: true });
  for (const section of fetchedSections) {
    for (const [language, book] of await readBooks(section)) if (language !== 'en') await writeFile(`${outdir}/${section}.${language}.json`, JSON.stringify(book));
  }
}
