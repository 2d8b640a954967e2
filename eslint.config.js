import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { rooms } from './scripts/lint-rooms.js';

const PURE = ['engine', 'layout', 'bots', 'coach', 'puzzles', 'progress', 'links', 'scene'];

/** What each folder of src/ may import from the others. */
const ARROWS = {
  engine: [],
  layout: ['engine'],
  bots: ['engine'],
  coach: ['engine', 'bots'],
  puzzles: ['engine', 'layout', 'bots', 'coach'],
  storage: ['engine'],
  progress: ['engine', 'bots', 'coach', 'puzzles', 'storage'],
  scene: ['engine', 'bots', 'progress', 'storage'],
  links: ['engine', 'storage'],
  state: [...PURE, 'storage'],
  i18n: ['engine', 'progress'],
  ui: [...PURE, 'storage', 'state', 'i18n'],
  cli: ['engine', 'bots', 'puzzles', 'i18n'],
};

function arrowsOf(folder) {
  const barred = Object.keys(ARROWS).filter((other) => other !== folder && !ARROWS[folder].includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(${barred.join('|')})(/|$)`, message: `${folder} may import: ${ARROWS[folder].join(', ')}.` },
  ];
  if (folder !== 'cli') patterns.push({ regex: '^node:', message: 'Only the command line runs on Node.' });
  if (PURE.includes(folder)) {
    patterns.push({ regex: '^(p?react|zustand|idb|comlink)', message: `${folder} is pure.` });
  }
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const IMPURE_GLOBALS = [
  'window',
  'document',
  'location',
  'navigator',
  'localStorage',
  'indexedDB',
  'fetch',
  'crypto',
  'process',
];
const CLOCKS = ['performance', 'setTimeout', 'setInterval'];
const CLOCK_READING =
  "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name='Date'][property.name='now']";

export default defineConfig(
  { ignores: ['dist', 'test-results', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['src/**', 'scripts/**/*.ts', 'bench/**'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error', eqeqeq: 'error' },
  },
  // A catalogue is typed as a whole, and each of its functions returns a sentence.
  {
    files: ['src/i18n/*/**'],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'off',
      'no-irregular-whitespace': ['error', { skipTemplates: true }],
    },
  },
  // In tests a wrong guess fails the test, and the search indexes typed arrays of known size.
  { files: ['tests/**', 'src/bots/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['src/ui/**'], extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended] },
  { files: ['src/ui/**'], plugins: { dominoes: { rules: { rooms } } }, rules: { 'dominoes/rooms': 'error' } },
  Object.keys(ARROWS).map(arrowsOf),
  {
    files: PURE.map((folder) => `src/${folder}/**`),
    rules: {
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS, ...CLOCKS],
      'no-restricted-syntax': ['error', { selector: CLOCK_READING, message: 'Pass the time in.' }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Pass a Random in.' }],
    },
  },
);
