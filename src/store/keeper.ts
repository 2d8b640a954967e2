import { ok } from '../engine';
import type { SavedMatch } from '../storage/entry';
import { loadMatch, saveMatch, type Stored } from '../storage/matches';
import { savingWorksAgain, warnCannotSave } from './notices';

/** Stands between the game and storage, so that play goes on whatever storage does. */

/** The matches that storage refused, for as long as the page lives. */
export const unsaved: Map<string, SavedMatch> = new Map();

const otherTabs = new BroadcastChannel('dominoes:matches');

export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

export const newId = (): string => randomHex(8);

export function onSavedElsewhere(listener: (id: string) => void): void {
  otherTabs.addEventListener('message', ({ data }: MessageEvent<unknown>) => listener(String(data)));
}

export interface Kept {
  /** The match as it now stands. */
  readonly saved: SavedMatch;
  /** Another tab wrote first, and `saved` is that tab's. */
  readonly overtaken: boolean;
}

export async function keep(saved: SavedMatch): Promise<Kept> {
  try {
    const result = await saveMatch(saved);
    const wasUnsaved = unsaved.delete(saved.id);
    if (wasUnsaved && unsaved.size === 0) savingWorksAgain();
    if (result.ok) {
      otherTabs.postMessage(saved.id);
      return { saved: result.value, overtaken: false };
    }
    // Moves that exist only here, or whose entry this release cannot read, go on as a match of their own.
    const copy = { ...saved, id: newId(), revision: 0 };
    if (!result.error.ok) return await keep(copy);
    if (wasUnsaved) await keep(copy);
    return { saved: result.error.value, overtaken: true };
  } catch {
    unsaved.set(saved.id, saved);
    warnCannotSave();
    return { saved, overtaken: false };
  }
}

export async function fetchMatch(id: string): Promise<Stored | null> {
  const held = unsaved.get(id);
  return held ? ok(held) : loadMatch(id).catch(() => null);
}

/** Asks the browser not to clear our storage when the disk runs low. It may say no. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
