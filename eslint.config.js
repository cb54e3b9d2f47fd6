import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import ts from 'typescript-eslint';
import oldestBrowsers from './tools/compat/rule.js';

const PAGE = `window document navigator location addEventListener Date setTimeout setInterval
  requestAnimationFrame fetch WebSocket localStorage sessionStorage indexedDB`.split(/\s+/);
const NO_DOM = 'This layer runs without a page: it is handed its clock, network and device.';

const IMPURE = [
  ...PAGE,
  'globalThis',
  'self',
  'process',
  'crypto',
  'performance',
  'queueMicrotask',
];
const PURITY = 'Rules have no DOM, network, clock or randomness: dice arrive inside events.';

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
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/server/**'],
    plugins: { dicebowl: { rules: { 'oldest-browsers': oldestBrowsers } } },
    rules: { 'dicebowl/oldest-browsers': 'error' },
  },
  {
    files: ['src/{common,match,room,client}/**'],
    rules: {
      'no-restricted-globals': ['error', ...PAGE.map((name) => ({ name, message: NO_DOM }))],
    },
  },
  {
    files: ['src/games/*/rules/**', 'src/games/machine.ts'],
    rules: {
      'no-restricted-globals': ['error', ...IMPURE.map((name) => ({ name, message: PURITY }))],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: PURITY },
      ],
      'no-restricted-imports': ['error', { patterns: ['node:*'] }],
    },
  },
);
