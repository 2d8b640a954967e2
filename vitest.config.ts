import { defineConfig } from 'vitest/config';
import { scopedName } from './scripts/class-names.ts';

const PURE_TESTS = 'tests/{engine,layout,bots,coach,puzzles}/**/*.test.ts';

export default defineConfig({
  css: { modules: { generateScopedName: scopedName } },
  test: {
    testTimeout: 60_000,
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: 'pure',
          include: [PURE_TESTS],
          // Pure code keeps no state, so its tests share a process and what has been compiled in it.
          isolate: false,
          // Vitest's own loader makes every call between modules a look-up, which halves the speed of the search.
          execArgv: ['--import', 'tsx'],
          server: { deps: { external: [/\/src\/(engine|layout|bots|coach)\//] } },
        },
      },
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'], exclude: [PURE_TESTS] } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['tests/**/*.test.tsx'],
          environment: 'jsdom',
          css: { include: /\.module\.css$/, modules: { classNameStrategy: 'scoped' } },
          setupFiles: 'tests/support/page-setup.ts',
        },
      },
    ],
  },
});
