import { readFile } from 'node:fs/promises';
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
