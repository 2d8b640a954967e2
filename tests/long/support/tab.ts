import { expect } from '@playwright/test';
import { error, until, type Locator, type WebDriver } from 'selenium-webdriver';
import { CONTINUE, HAND } from '../../browser/support/play';

/** Playing over WebDriver, by the page's marks. */

const PATIENCE_MS = 60_000;

/** By way of an empty page, since Firefox's driver awaits no load between addresses that differ only in their port. */
export async function visit(driver: WebDriver, url: string) {
  await driver.get('about:blank');
  await driver.get(url);
}

export const find = (driver: WebDriver, locator: Locator) => driver.wait(until.elementLocated(locator), PATIENCE_MS);

export const valuesOf = (driver: WebDriver, selector: string, attribute: string) =>
  driver.executeScript<string[]>(
    (css: string, name: string) => [...document.querySelectorAll(css)].map((each) => each.getAttribute(name)),
    selector,
    attribute,
  );

export const textOf = (driver: WebDriver) => driver.executeScript<string>(() => document.body.textContent);

export const eventually = <Value>(read: () => Value | Promise<Value>) => expect.poll(read, { timeout: PATIENCE_MS });

/** Presses a place, Draw or Pass if one is shown, and else the hand's tiles in turn, until the round is over. */
export async function playRound(driver: WebDriver) {
  let presses = 0;
  async function press() {
    const [phase] = await valuesOf(driver, '[data-phase]', 'data-phase');
    if (phase !== 'rules' && phase !== 'your-turn') return phase === 'round-over';
    const [button] = await driver.findElements({ css: phase === 'rules' ? CONTINUE : '[data-move]' });
    const tiles = await driver.findElements({ css: `${HAND} button:has([data-tile])` });
    await (button ?? tiles[presses++ % tiles.length])?.click();
    return false;
  }
  // The game may move on between a look and a press.
  const lookAgain = (fault: unknown) =>
    fault instanceof error.StaleElementReferenceError ? false : Promise.reject(fault);
  await driver.wait(() => press().catch(lookAgain), 2 * PATIENCE_MS, 'The round did not end', 50);
}
