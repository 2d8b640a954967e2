import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function complaints(file: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: `src/ui/${file}` });
  expect(result!.fatalErrorCount).toBe(0);
  return result!.messages.filter(({ ruleId }) => ruleId === 'dominoes/rooms').map(({ message }) => message);
}

test.each([
  ['screens/home/a.ts', "import { a } from '../setup/a';"],
  ['screens/home/a.ts', "import type { A } from '../setup/a';"],
  ['screens/home/a.ts', "type A = import('../setup/a').A;"],
  ['screens/home/a.ts', "import '../setup/setup.css';"],
  ['screens/home/a.ts', "void import('../setup/a');"],
  ['screens/home/a.ts', 'void import(`../setup/${name}`);'],
  ['screens/home/a.ts', "export * from '../setup/a';"],
  ['screens/home/deep/a.ts', "export { a } from '../../../screens/setup/a';"],
  ['screens/home/a.ts', "import '../../shell/Shell';"],
  ['screens/home/a.ts', "import '../new-screen/a';"],
  ['screens/new-screen/a.ts', "import '../home/a';"],
  ['round/a.ts', "import '../screens/match/a';"],
  ['kit/a.ts', "import '../board/a';"],
  ['board/a.ts', "import '../round/a';"],
])('the linter refuses in %s: %s', async (file, code) => {
  expect(await complaints(file, code)).toEqual([expect.stringContaining('may not import')]);
});

test.each([
  ['screens/new-screen/a.ts', "import './b'; import '../../round/a'; import '../../kit/a'; import 'react';"],
  ['round/a.ts', "import '../board/a'; import '../../layout';"],
  ['shell/a.ts', "void import('../screens/home/a');"],
])('the linter allows in %s: %s', async (file, code) => {
  expect(await complaints(file, code)).toEqual([]);
});
