import { chmodSync } from 'node:fs';
import { defineConfig } from 'vite';

/** The command line, bundled with its libraries so that it starts fast. */
export default defineConfig({
  publicDir: false,
  plugins: [{ name: 'executable', writeBundle: ({ dir }) => chmodSync(`${dir}/main.js`, 0o755) }],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', 'arena-worker': 'src/cli/arena/worker.ts' },
      // As in the page's workers, `const` is kept so that the search runs faster.
      // Short names and no comments keep an install under 5 MB.
      output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false, minify: { compress: false } },
    },
  },
});
