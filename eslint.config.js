import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import ts from 'typescript-eslint';

/** What each folder of src/ may import, besides itself. */
const LAYERS = {
  games: [],
  table: ['games'],
  room: ['table', 'games'],
  storage: ['room', 'table', 'games'],
  elements: ['storage', 'room', 'table', 'games'],
  site: ['elements', 'room', 'table', 'games'],
  server: ['site', 'room', 'table'],
  build: ['server', 'site', 'room', 'games'],
};

const IMPORT =
  ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration)';

function importsOneWay([layer, allowed]) {
  const barred = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  // A path that climbs out of the layer has as many "../" as its file is deep.
  return [1, 2, 3, 4].map((depth) => ({
    files: [`src/${layer}/${'*/'.repeat(depth - 1)}*.ts`],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `${IMPORT}[source.value=/^(\\.\\.\\x2f){${depth}}(${barred.join('|')})\\x2f/]`,
          message: `Imports run one way: ${layer}/ may import ${allowed.join(', ') || 'no other layer'}.`,
        },
      ],
    },
  }));
}

const IMPURE = `window document navigator location globalThis self process crypto performance Date
  fetch WebSocket localStorage sessionStorage indexedDB setTimeout setInterval queueMicrotask
  requestAnimationFrame`.split(/\s+/);
const PURITY = 'games/ has no DOM, network, clock or randomness: dice arrive inside events.';

export default defineConfig(
  { ignores: ['dist/'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: {
      globals: { console: 'readonly', document: 'readonly', process: 'readonly', URL: 'readonly' },
    },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    extends: [lit.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unnecessary-type-assertion': 'error',
      'max-lines': ['error', 300],
    },
  },
  Object.entries(LAYERS).flatMap(importsOneWay),
  {
    files: ['src/games/**'],
    rules: {
      'no-restricted-globals': ['error', ...IMPURE.map((name) => ({ name, message: PURITY }))],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: PURITY },
      ],
      'no-restricted-imports': ['error', { patterns: ['lit', 'lit/*', 'node:*', 'peerjs', 'idb'] }],
    },
  },
);
