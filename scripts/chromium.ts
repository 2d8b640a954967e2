import { chromium, type LaunchOptions } from '@playwright/test';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The `CHROMIUM` setting, else one on the PATH, else Playwright's own if it is installed. */
function findChromium(): string | undefined {
  const own = chromium.executablePath();
  return process.env.CHROMIUM ?? findOnPath(NAMES) ?? (existsSync(own) ? own : undefined);
}

export function ensureChromium(): void {
  if (findChromium()) return;
  const useSystem = process.getuid?.() === 0 && findOnPath(['apt-get']);
  const command = useSystem
    ? 'apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell'
    : 'npx playwright install chromium';
  console.log(`Chromium was not found. Installing it: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** Chromium heeds one such list, so five of Playwright's are repeated. The rest load toolbar pages in every window. */
const UNWANTED = [
  'PaintHolding',
  'MediaRouter',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIReloadButton',
  'InitialWebUI',
  'PreloadTopChromeWebUI',
];

export const launchOptions = (): LaunchOptions => ({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED.join()}`],
});

/** Chromium's headless shell, where there is one. It opens a page sooner, but knows nothing of installing an app. */
export const quickLaunchOptions = (): LaunchOptions => ({
  ...launchOptions(),
  executablePath: process.env.CHROMIUM ?? findOnPath(['chromium-headless-shell']) ?? findChromium(),
});
