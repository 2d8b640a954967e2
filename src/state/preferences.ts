import { create } from 'zustand';
import { completeDocument, defaultsOf, keyOf, type DocumentKind, type Documents } from '../storage/documents';
import { mergeFields, readFields } from '../storage/fields';
import { versionOf, type Content } from '../storage/kind';
import { PROGRESS, type Progress } from '../storage/progress';
import { SETTINGS, type Settings } from '../storage/settings';
import type { Retries } from './retries';
import type { Store } from './store';

/** A stored document as state, the same in every open tab. */
export interface DocumentState<Values> {
  readonly use: Store<Values>;
  readonly change: (changes: Partial<Values>) => void;
  /** All of it, for a backup. Throws if it has never been possible to read it. */
  readonly content: () => Content;
  /** Merges a backup's copy into it. */
  readonly restore: (theirs: Content) => void;
}

export type PuzzleKind = 'placement' | 'bestMove';

export interface Preferences {
  /** Of any document in the registry. */
  readonly stateOf: <Values extends object>(kind: DocumentKind<Values>) => DocumentState<Values>;
  readonly useSettings: Store<Settings>;
  readonly useProgress: Store<Progress>;
  readonly changeSettings: (changes: Partial<Settings>) => void;
  readonly changeProgress: (changes: Partial<Progress>) => void;
  /**
   * Only a puzzle that is still unsolved moves the streak. A wrong answer ends it. A right one adds to it, unless the
   * puzzle ever had a wrong answer, a hint or its answer shown.
   */
  readonly recordAnswer: (kind: PuzzleKind, id: string, answer: 'right' | 'wrong' | 'helped') => void;
}

interface Needs {
  readonly documents: Documents;
  readonly retries: Retries;
  /** Calls the listener with the key of each document that another tab writes. */
  readonly onDocumentChange: (listener: (key: string | null) => void) => void;
}

function createDocumentState<Values extends object>(
  kind: DocumentKind<Values>,
  { documents, retries, onDocumentChange }: Needs,
): DocumentState<Values> {
  const use = create<Values>(() => defaultsOf(kind));
  /** Null until it has been read once. */
  let stored: Content | null = null;
  let unsaved: Content = {};

  const show = (): void => use.setState(readFields(kind.fields, { ...stored, ...unsaved }));

  function read(): void {
    const content = documents.load(kind);
    // Changes that were made without sight of the document must add to it, not replace it.
    if (!stored && Object.keys(unsaved).length > 0) unsaved = mergeFields(kind.fields, unsaved, content);
    stored = content;
    show();
  }

  function save(): void {
    try {
      if (!stored) read();
      if (Object.keys(unsaved).length > 0) documents.change(kind, unsaved);
      stored = { ...stored, ...unsaved };
      unsaved = {};
      retries.succeeded(keyOf(kind));
    } catch {
      retries.failed(keyOf(kind), save);
    }
  }

  save();
  onDocumentChange((key) => {
    if (key !== keyOf(kind)) return;
    stored = null;
    save();
  });

  return {
    use,
    change(changes) {
      unsaved = { ...unsaved, ...changes };
      use.setState(changes);
      save();
    },
    content() {
      if (!stored) read();
      return completeDocument(kind, { ...stored, ...unsaved });
    },
    restore(theirs) {
      unsaved = mergeFields(kind.fields, { version: versionOf(kind), ...stored, ...unsaved }, theirs);
      show();
      save();
    },
  };
}

export function createPreferences(needs: Needs): Preferences {
  const states = new Map<string, unknown>();

  function stateOf<Values extends object>(kind: DocumentKind<Values>): DocumentState<Values> {
    if (!states.has(kind.name)) states.set(kind.name, createDocumentState(kind, needs));
    return states.get(kind.name) as DocumentState<Values>;
  }

  const [settings, progress] = [stateOf(SETTINGS), stateOf(PROGRESS)];
  return {
    stateOf,
    useSettings: settings.use,
    useProgress: progress.use,
    changeSettings: settings.change,
    changeProgress: progress.change,
    recordAnswer(kind, id, answer) {
      const before = progress.use.getState()[kind];
      if (before.solved.includes(id)) return;
      const { triedPuzzles } = progress.use.getState();
      const isFirstTry = !triedPuzzles.includes(`${kind}:${id}`);
      if (answer === 'right') {
        const streak = before.streak + Number(isFirstTry);
        const bestStreak = Math.max(before.bestStreak, streak);
        return progress.change({ [kind]: { ...before, solved: [...before.solved, id], streak, bestStreak } });
      }
      progress.change({
        ...(answer === 'wrong' && { [kind]: { ...before, streak: 0 } }),
        ...(isFirstTry && { triedPuzzles: [...triedPuzzles, `${kind}:${id}`].sort() }),
      });
    },
  };
}
