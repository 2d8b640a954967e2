import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

/** Presses a button, and gives the file that it downloads. */
export async function download(page: Page, name: string | RegExp) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).first().click()]);
  return readFileSync(await file.path());
}

export const pick = (page: Page, name: 'match' | 'backup', buffer: Buffer) =>
  page.locator(`input[name="${name}"]`).setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });

export const backupOf = (parts: object) =>
  Buffer.from(JSON.stringify({ format: 'dominoes-backup', version: 1, matches: [], ...parts }));
