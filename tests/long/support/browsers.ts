import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Builder, type WebDriver } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import type * as Remote from 'selenium-webdriver/remote';
import { findOnPath } from '../../../scripts/chromium';

/** Starting the browsers that Playwright can drive only in builds of its own. */

// Its types know this module by its folder alone, which an import cannot name.
const remote = createRequire(import.meta.url)('selenium-webdriver/remote') as typeof Remote;

export interface Browser {
  /** Changes at a restart. */
  readonly driver: () => WebDriver;
  /** Ends every page, and keeps what they stored. */
  readonly restart: () => Promise<void>;
  readonly stop: () => Promise<void>;
}

function need(names: readonly string[], source: string): string {
  const path = findOnPath(names);
  if (!path) throw new Error(`${names[0]} is not on the PATH. Install ${source}.`);
  return path;
}

async function startFirefox(folder: string): Promise<Browser> {
  const binary = need(['firefox-esr', 'firefox'], 'Firefox (on Debian: apt-get install firefox-esr)');
  const geckodriver = need(['geckodriver'], 'it from Mozilla, or conda-forge’s package geckodriver');
  const profile = join(folder, 'profile');
  mkdirSync(profile, { recursive: true });
  const options = new firefox.Options()
    .setBinary(binary)
    .addArguments('-headless', '-profile', profile)
    .setPreference('intl.accept_languages', 'en-GB')
    // The game is served by number, so this only keeps Firefox from calling its own services.
    .setPreference('network.dns.disabled', true)
    .setPreference('browser.download.folderList', 2)
    .setPreference('browser.download.dir', folder);
  const launch = () => firefox.Driver.createSession(options, new firefox.ServiceBuilder(geckodriver).build());
  let driver = launch();
  await driver.getSession();
  return {
    driver: () => driver,
    async restart() {
      await driver.quit();
      driver = launch();
    },
    stop: () => driver.quit(),
  };
}

async function startWebKit(folder: string): Promise<Browser> {
  const webKitDriver = need(['WebKitWebDriver'], 'WebKitGTK’s driver (on Debian: apt-get install webkit2gtk-driver)');
  // WebKitGTK has no headless mode. This screen prints its number when it is ready.
  const screen = spawn(need(['Xvfb'], 'it (on Debian: apt-get install xvfb)'), ['-displayfd', '1']);
  const display = String(await once(screen.stdout, 'data')).trim();
  const service = new remote.DriverService.Builder(webKitDriver)
    .setLoopback(true)
    .setEnvironment({ ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: 'x11', LANG: 'C.UTF-8', HOME: folder })
    .build();
  const stopServers = () => service.kill().finally(() => screen.kill());
  try {
    const server = await service.start();
    const driver = await new Builder().usingServer(server).withCapabilities({ browserName: 'MiniBrowser' }).build();
    return {
      driver: () => driver,
      // Under automation WebKit keeps its profile in memory alone. So its only window is replaced instead.
      async restart() {
        const old = await driver.getWindowHandle();
        await driver.switchTo().newWindow('window');
        const fresh = await driver.getWindowHandle();
        await driver.switchTo().window(old);
        await driver.close();
        await driver.switchTo().window(fresh);
      },
      stop: () => driver.quit().finally(stopServers),
    };
  } catch (error) {
    await stopServers();
    throw error;
  }
}

/** Each is given a folder for its profile and its downloads. */
export const BROWSERS: Record<string, (folder: string) => Promise<Browser>> = {
  Firefox: startFirefox,
  WebKitGTK: startWebKit,
};
