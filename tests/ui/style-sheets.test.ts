import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { expect, test } from 'vitest';
import { scopedName } from '../../scripts/class-names';

const TOKENS = 'kit/tokens.css';

const sources = readdirSync('src/ui', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(css|tsx?)$/.test(name))
  .map((name) => ({
    name: name.replaceAll('\\', '/'),
    text: readFileSync(`src/ui/${name}`, 'utf8').replace(/\/\*.*?\*\//gs, ''),
  }));

const WRITTEN_OUT = /#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\(/gi;
const NAMED =
  /(?<=(?:color|background|fill|stroke|border|outline|shadow|--)[\w-]*(?::|=)[^;{}\n]*[\s'"(,]|(?:fill|stroke|color)=")(?:white|black|gr[ae]y|silver|red|green|blue|yellow|orange|purple|pink|brown|gold|ivory)(?![\w-])/g;

const coloursIn = (text: string) => [WRITTEN_OUT, NAMED].flatMap((pattern) => text.match(pattern) ?? []);

test.each(['color: #fff;', 'box-shadow: 0 0 1px rgb(0 0 0 / 5%);', 'border: 1px solid white;', '<path fill="red" />'])(
  'a colour is found in %s',
  (text) => expect(coloursIn(text)).toHaveLength(1),
);

test('every colour stands in the tokens', () => {
  const loose = sources.flatMap(({ name, text }) =>
    name === TOKENS ? [] : coloursIn(text).map((colour) => `${name}: ${colour}`),
  );
  expect(loose).toEqual([]);
});

test('no style sheet imports another, which the linter would not see', () => {
  expect(sources.filter(({ name, text }) => name.endsWith('.css') && text.includes('@import'))).toEqual([]);
});

const modules = sources
  .filter(({ name }) => name.endsWith('.module.css'))
  .map(({ name, text }) => {
    const selectors = text.replace(/:global\([^)]*\)/g, '').match(/[^;{}]+(?=\{)/g) ?? [];
    return { name, classes: new Set(selectors.flatMap((selector) => selector.match(/(?<=\.)[a-z]\w*/gi) ?? [])) };
  });

test('only the kit has style sheets that reach every screen', () => {
  const global = sources.filter(({ name }) => /(?<!\.module)\.css$/.test(name)).map(({ name }) => name);
  expect(global.toSorted()).toEqual(['kit/base.css', 'kit/controls.css', 'kit/tokens.css']);
});

test('no two classes get one name in the page', () => {
  const global = sources.flatMap(({ name, text }) =>
    /kit\/(base|controls)\.css/.test(name) ? (text.match(/(?<=\.)[a-z][\w-]*/g) ?? []) : [],
  );
  const names = [
    ...new Set(global),
    ...modules.flatMap(({ name, classes }) => [...classes].map((each) => scopedName(each, name))),
  ];
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});

test('every class that a component names is in its style sheet', () => {
  const missing = sources.flatMap(({ name, text }) =>
    [...text.matchAll(/import (\w+) from '(.*\.module\.css)'/g)].flatMap(([, styles, path]) => {
      const { classes } = modules.find((sheet) => sheet.name === join(dirname(name), path!))!;
      const named = text.match(new RegExp(`(?<=\\b${styles}\\.)\\w+`, 'g')) ?? [];
      return named.filter((each) => !classes.has(each)).map((each) => `${name}: ${each}`);
    }),
  );
  expect(missing).toEqual([]);
});

test('sides are written as start and end, so that the page can run right to left', () => {
  // The middle is the same in both directions.
  const physical =
    /(?<![\w-])(?:(?:margin|padding|border)-)?(?:left|right)[\w-]*:(?! 50%).*|text-align: (?:left|right)/g;
  const found = sources.flatMap(({ name, text }) =>
    name.endsWith('.css') ? (text.match(physical) ?? []).map((line) => `${name}: ${line}`) : [],
  );
  expect(found).toEqual([]);
});

test('a backdrop has its own copy of the tokens that it uses, since older browsers let it inherit none', () => {
  const ofBackdrops = sources.flatMap(({ text }) => text.match(/::backdrop[^{]*\{[^}]*/g) ?? []).join();
  const used = ofBackdrops.match(/(?<=var\()--[\w-]+/g)!;
  expect(used.filter((token) => !ofBackdrops.includes(`${token}:`))).toEqual([]);
});
