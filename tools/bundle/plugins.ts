// What the sources may import besides code.
import { readdir, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { transform, type Plugin } from 'esbuild';

/** npm runs its scripts in the root of the checkout. */
export const root = `${process.cwd()}/`;

/** `import styles from './x.css'` gives a style sheet for an element's shadow root. */
export const styleSheets: Plugin = {
  name: 'style sheets',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: 'css', minify: true });
      return { contents: `import { unsafeCSS } from 'lit'; export default unsafeCSS(${JSON.stringify(code)});`, resolveDir: root };
    });
  },
};

/**
 * `import books from 'messages:board'` gives that section of every file in messages/, by language.
 * So a new language is only a new file, and a bundle carries only the sections that it uses.
 */
export const messages: Plugin = {
  name: 'messages',
  setup(build) {
    const folder = `${root}clients/elements/messages/`;
    build.onResolve({ filter: /^messages:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'messages' }));
    build.onLoad({ filter: /./, namespace: 'messages' }, async ({ path: section }) => {
      const books: Record<string, Record<string, unknown>> = {};
      for (const file of (await readdir(folder)).sort()) {
        books[basename(file, '.json')] = JSON.parse(await readFile(folder + file, 'utf8'))[section];
      }
      // The ids are written once, and each language's texts in their order.
      const ids = Object.keys(books.en);
      const texts = Object.entries(books).map(([language, book]) => [language, ids.map((id) => book[id])]);
      const contents = `const ids = ${JSON.stringify(ids)};
        export default Object.fromEntries(${JSON.stringify(texts)}.map(([language, book]) => [language, Object.fromEntries(ids.map((id, i) => [id, book[i]]))]));`;
      return { contents };
    });
  },
};
