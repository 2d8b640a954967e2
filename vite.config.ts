import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tsImport } from 'tsx/esm/api';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { scopedName } from './scripts/class-names.ts';
import type * as Languages from './src/i18n/index.ts';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any host. Vite's own server needs inline code, so only builds get it. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(/<meta charset[^>]*>/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`),
};

/** Vite lists the licences of the code that it bundles, but knows nothing of a font that a style sheet names. */
const fontLicence: Plugin = {
  name: 'font-licence',
  apply: 'build',
  generateBundle() {
    for (const font of ['nunito', 'baloo-bhaijaan-2']) {
      const source = readFileSync(createRequire(import.meta.url).resolve(`@fontsource-variable/${font}/LICENSE`));
      this.emitFile({ type: 'asset', fileName: `licenses/${font}.txt`, source });
    }
    // Nor does it look into the workers.
    this.emitFile({
      type: 'asset',
      fileName: 'licenses/fflate.txt',
      source: readFileSync('node_modules/fflate/LICENSE'),
    });
    this.emitFile({ type: 'asset', fileName: 'licenses/dominoes.txt', source: readFileSync('LICENSE') });
  },
};

/**
 * Chromium then compiles each script whole and off the main thread, and not bit by bit during the first taps. The
 * comment must come first, and Vite writes its own line above a banner.
 */
const compileHint: Plugin = {
  name: 'compile-hint',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

const icon = (name: string, size: number, purpose = 'any') => ({
  src: `icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

/** The service worker knows a language's files by the code that their names begin with. Its script is named so already. */
const LANGUAGE_OF_FONT = { cyrillic: 'ru', arabic: 'ar' };

function assetFileNames({ names }: { names: readonly string[] }): string {
  const code = Object.entries(LANGUAGE_OF_FONT).find(([letters]) => names[0]?.includes(`-${letters}-`))?.[1];
  return `assets/${code ?? '[name]'}-[hash][extname]`;
}

const { LANGUAGES } = (await tsImport('./src/i18n/index.ts', import.meta.url)) as typeof Languages;
const names = Object.fromEntries(
  await Promise.all([...LANGUAGES].map(async ([code, language]) => [code, (await language.load()).app.name] as const)),
);

const manifest: Partial<ManifestOptions> & Record<`${string}_localized`, typeof names> = {
  name: 'Dominoes',
  name_localized: names,
  short_name: 'Dominoes',
  short_name_localized: names,
  description: 'Play dominoes against honest bots, and learn with puzzles. Works offline.',
  start_url: './',
  scope: './',
  display: 'standalone',
  // No `orientation`: any value, 'any' too, overrides the phone's rotation lock.
  theme_color: '#0b3a29',
  background_color: '#0b3a29',
  categories: ['games', 'education'],
  icons: [icon('icon', 192), icon('icon', 512), icon('maskable', 512, 'maskable')],
  screenshots: [
    { src: 'screenshots/phone.jpg', sizes: '720x1280', type: 'image/jpeg', form_factor: 'narrow', label: 'A round' },
    { src: 'screenshots/desk.jpg', sizes: '1280x800', type: 'image/jpeg', form_factor: 'wide', label: 'A round' },
  ],
  shortcuts: [
    { name: 'Play', url: './#/play', icons: [icon('icon', 192)] },
    { name: 'Learn', url: './#/puzzles', icons: [icon('icon', 192)] },
  ],
};

export default defineConfig({
  base: './',
  css: { modules: { generateScopedName: scopedName } },
  // Nothing is inlined as a data: address, which the policy forbids.
  build: {
    outDir: 'dist/app',
    assetsInlineLimit: 0,
    // Libraries mark their files for servers that render pages, which this game has none of.
    rolldownOptions: { checks: { moduleLevelDirective: false }, output: { assetFileNames } },
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses/libraries.md' },
  },
  // Vite turns each top-level `const` into a `var`. V8 then cannot inline the search's tables, which costs it a quarter.
  worker: { rolldownOptions: { output: { topLevelVar: false } }, format: 'es' },
  plugins: [
    contentSecurityPolicy,
    fontLicence,
    compileHint,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'sw.ts',
      injectRegister: false,
      integration: {
        configureCustomSWViteBuild(config) {
          // The worker's own build would otherwise print its progress at every start.
          config.logLevel = 'error';
          config.build = { ...config.build, license: { fileName: 'licenses/service-worker.md' } };
        },
      },
      includeManifestIcons: false,
      injectManifest: { rollupFormat: 'iife', globPatterns: ['**/*.{js,css,html,svg,woff2}', 'icons/*-{180,192}.png'] },
      manifest,
    }),
  ],
});
