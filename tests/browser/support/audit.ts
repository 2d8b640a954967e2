import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { textFaults } from './faults';

export async function expectAccessible(page: Page) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
      rules: { 'target-size': { enabled: true } },
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
    );
  });
  expect(found).toEqual([]);
}

export async function expectNothingClipped(page: Page) {
  expect(await page.evaluate(textFaults, undefined)).toEqual([]);
}

export async function expectSound(page: Page) {
  await expectAccessible(page);
  await expectNothingClipped(page);
}
