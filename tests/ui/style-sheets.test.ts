import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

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
