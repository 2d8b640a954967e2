import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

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

/** No sideways scroll, and no text that is cut off or runs out of its button or off the screen, or splits a tile's name. */
export async function expectNothingClipped(page: Page) {
  const found = await page.evaluate(async () => {
    await document.fonts.ready;
    const faults = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement!;
      if (!node.textContent!.trim() || !parent.checkVisibility() || parent.closest('.spoken, svg, noscript')) continue;
      const range = document.createRange();
      range.selectNodeContents(node);
      const text = range.getBoundingClientRect();
      let isCut = text.left < -1 || text.right > innerWidth + 1;
      for (let holder: Element | null = parent; holder && !isCut; holder = holder.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(holder);
        const box = holder.getBoundingClientRect();
        const holdsSides = overflowX !== 'visible' || holder.matches('button, .button, label, td, th');
        isCut = holdsSides && (text.left < box.left - 1 || text.right > box.right + 1);
        if (['auto', 'scroll'].includes(overflowY)) break;
        // A line's box is a little taller than its letters.
        isCut ||= overflowY !== 'visible' && (text.top < box.top - 4 || text.bottom > box.bottom + 4);
      }
      if (isCut) faults.push(node.textContent!);
      const mayWrap = getComputedStyle(parent).whiteSpace !== 'nowrap' && !parent.closest('code, pre, textarea');
      if (mayWrap && /\b\d-\d\b/.test(node.textContent!)) faults.push(`a tile's name may break: ${node.textContent}`);
    }
    return faults;
  });
  expect(found).toEqual([]);
}

export async function expectSound(page: Page) {
  await expectAccessible(page);
  await expectNothingClipped(page);
}
