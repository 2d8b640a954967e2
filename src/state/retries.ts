import type { Notices } from './notices';

/** The writes that storage has refused. Each is tried again until it succeeds. */
export interface Retries {
  /** `write` reports its own outcome, by calling `failed` again or `succeeded`. The player is told while one is at risk. */
  readonly failed: (key: string, write: () => unknown, isAtRisk?: boolean) => void;
  readonly succeeded: (key: string) => void;
  readonly tryNow: () => Promise<void>;
}

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 8000;

export function createRetries({ notify, dismiss }: Notices): Retries {
  const writes = new Map<string, () => unknown>();
  const atRisk = new Set<string>();
  let waitMs = FIRST_WAIT_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function tryNow(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    for (const [key, write] of [...writes]) if (writes.has(key)) await write();
  }

  function setRisk(key: string, isAtRisk: boolean): void {
    if (isAtRisk && atRisk.size === 0) notify({ kind: 'cannot-save' });
    if (isAtRisk) atRisk.add(key);
    else if (atRisk.delete(key) && atRisk.size === 0) dismiss('cannot-save');
  }

  function failed(key: string, write: () => unknown, isAtRisk = true): void {
    setRisk(key, isAtRisk);
    writes.set(key, write);
    if (timer !== undefined) return;
    timer = setTimeout(tryNow, waitMs);
    waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS);
  }

  function succeeded(key: string): void {
    setRisk(key, false);
    if (writes.delete(key) && writes.size === 0) waitMs = FIRST_WAIT_MS;
  }

  return { failed, succeeded, tryNow };
}
