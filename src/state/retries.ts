import type { Notices } from './notices';

/** The writes that storage has refused. Each is tried again until it succeeds, and the player is told meanwhile. */
export interface Retries {
  /** `write` reports its own outcome, by calling `failed` again or `succeeded`. */
  readonly failed: (key: string, write: () => unknown) => void;
  readonly succeeded: (key: string) => void;
  readonly tryNow: () => Promise<void>;
}

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 8000;

export function createRetries({ notify, dismiss }: Notices): Retries {
  const writes = new Map<string, () => unknown>();
  let waitMs = FIRST_WAIT_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function tryNow(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    for (const [key, write] of [...writes]) if (writes.has(key)) await write();
  }

  function failed(key: string, write: () => unknown): void {
    // Said once: a warning on every move would make the game unplayable.
    if (writes.size === 0) notify({ kind: 'cannot-save' });
    writes.set(key, write);
    if (timer !== undefined) return;
    timer = setTimeout(tryNow, waitMs);
    waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS);
  }

  function succeeded(key: string): void {
    if (!writes.delete(key) || writes.size > 0) return;
    dismiss('cannot-save');
    waitMs = FIRST_WAIT_MS;
  }

  return { failed, succeeded, tryNow };
}
