import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  { ignores: ['clients/*/types/', '**/dist/', 'clients/typescript/src/api.ts'] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ['**/*.{ts,tsx}'] })),
  {
    rules: {
      eqeqeq: 'error',
      'no-implied-eval': 'error',
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['clients/typescript/src/**'], languageOptions: { globals: globals['shared-node-browser'] } },
  { files: ['webtest/testdata/page/**'], languageOptions: { globals: globals.browser } },
  { files: ['clients/*/test/**', 'webtest/testdata/*.js', 'tools/*.js', 'tools/compare/testdata/*.cjs'], languageOptions: { globals: globals.node } },
];
