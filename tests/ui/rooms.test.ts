import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function complaints(file: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: `src/ui/${file}` });
  expect(result!.fatalErrorCount).toBe(0);
  return result!.messages.filter(({ ruleId }) => ruleId === 'dominoes/rooms').map(({ message }) => message);
}

test.each([
  ['home/a.ts', "import { a } from '../setup/a';"],
  ['home/a.ts', "import type { A } from '../setup/a';"],
  ['home/a.ts', "type A = import('../setup/a').A;"],
  ['home/a.ts', "import '../setup/setup.css';"],
  ['home/a.ts', "void import('../setup/a');"],
  ['home/a.ts', 'void import(`../setup/${name}`);'],
  ['home/a.ts', "export * from '../setup/a';"],
  ['home/deep/a.ts', "export { a } from '../../../ui/setup/a';"],
  ['home/a.ts', "import '../app/App';"],
  ['home/a.ts', "import '../new-screen/a';"],
  ['new-screen/a.ts', "import '../home/a';"],
  ['play/a.ts', "import '../game/a';"],
  ['parts/a.ts', "import '../table/a';"],
  ['table/a.ts', "import '../play/a';"],
])('the linter refuses in %s: %s', async (file, code) => {
  expect(await complaints(file, code)).toEqual([expect.stringContaining('may not import')]);
});

test.each([
  ['new-screen/a.ts', "import './b'; import '../play/a'; import '../parts/a'; import 'react';"],
  ['play/a.ts', "import '../table/a'; import '../../layout';"],
  ['app/a.ts', "void import('../home/a');"],
])('the linter allows in %s: %s', async (file, code) => {
  expect(await complaints(file, code)).toEqual([]);
});
