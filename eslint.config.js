import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['clients/typescript/types/'] },
  js.configs.recommended,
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
  { files: ['web/**', 'webtest/testdata/page/**'], languageOptions: { globals: globals.browser } },
  { files: ['clients/typescript/test/**', 'webtest/testdata/*.js', 'tools/compare/testdata/*.cjs'], languageOptions: { globals: globals.node } },
];
