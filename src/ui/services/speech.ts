import { createStore, type StoreApi } from 'zustand';

/** Older lines are dropped, which a screen reader does not announce. */
const LINES_KEPT = 12;

interface Log {
  readonly lines: readonly { readonly id: number; readonly text: string }[];
  readonly nextId: number;
}

export interface Speech {
  readonly log: StoreApi<Log>;
  /** Has a screen reader say each text once. */
  readonly speak: (...texts: readonly string[]) => void;
  forget(): void;
}

export function createSpeech(): Speech {
  const log = createStore<Log>(() => ({ lines: [], nextId: 0 }));
  return {
    log,
    speak: (...texts) =>
      log.setState(({ lines, nextId }) => ({
        lines: [...lines.slice(-LINES_KEPT), ...texts.map((text, index) => ({ id: nextId + index, text }))],
        nextId: nextId + texts.length,
      })),
    forget: () => log.setState({ lines: [] }),
  };
}
