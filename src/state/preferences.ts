import { createStore, type StoreApi } from 'zustand';
import { completeDocument, defaultsOf, keyOf, type DocumentKind } from '../storage/documents';
import { mergeFields, readFields, withoutDamaged } from '../storage/fields';
import { sameJson, versionOf, type Content } from '../storage/kind';
import { PROGRESS, type Progress } from '../storage/progress';
import { SETTINGS, type Settings } from '../storage/settings';
import type { Base } from './platform';

/** A value that depends on an earlier one must come from a function: another tab may have changed that meanwhile. */
export type Change<Values> = Partial<Values> | ((stored: Values) => Partial<Values>);

/** A stored document as state, the same in every open tab. */
export interface DocumentState<Values> {
  readonly store: StoreApi<Values>;
  readonly change: (change: Change<Values>) => void;
  /** All of it, for a backup. What storage has refused is in it too. */
  readonly content: () => Content;
  /** Merges a backup's copy into it. */
  readonly restore: (theirs: Content) => void;
}

export type PuzzleKind = 'placement' | 'bestMove';

type Answer = 'right' | 'wrong' | 'helped';

export interface Preferences {
  /** Of any document in the registry. */
  readonly stateOf: <Values extends object>(kind: DocumentKind<Values>) => DocumentState<Values>;
  readonly settingsStore: StoreApi<Settings>;
  readonly progressStore: StoreApi<Progress>;
  readonly changeSettings: (change: Change<Settings>) => void;
  readonly changeProgress: (change: Change<Progress>) => void;
  /**
   * Only a puzzle that is still unsolved moves the streak. A wrong answer ends it. A right one adds to it, unless the
   * puzzle ever had a wrong answer, a hint or its answer shown.
   */
  readonly recordAnswer: (kind: PuzzleKind, id: string, answer: Answer) => void;
}

function createDocumentState<Values extends object>(
  kind: DocumentKind<Values>,
  { documents, retries, askToPersist, onDocumentChange }: Base,
): DocumentState<Values> {
  const store = createStore<Values>(() => defaultsOf(kind));
  /** As it was last read. */
  let stored: Content = {};
  /** Each gives the fields that it changes. They wait here for as long as storage refuses. */
  let unsaved: ((content: Content) => Content)[] = [];

  const changedFields = (): Content =>
    unsaved.reduce<Content>((changed, change) => ({ ...changed, ...change({ ...stored, ...changed }) }), {});

  /** Applies the changes to what is stored at this moment. */
  function sync(): void {
    try {
      stored = documents.load(kind);
      if (unsaved.length > 0) stored = documents.change(kind, changedFields());
      unsaved = [];
      retries.succeeded(keyOf(kind));
    } catch {
      retries.failed(keyOf(kind), sync);
    }
    const shown = store.getState() as Content;
    const values = Object.entries(readFields<object>(kind.fields, { ...stored, ...changedFields() }));
    const changed = values.filter(([name, value]) => !sameJson(value, shown[name]));
    if (changed.length > 0) store.setState(Object.fromEntries(changed) as Partial<Values>);
  }

  function apply(change: (content: Content) => Content): void {
    unsaved.push(change);
    sync();
    // A changed setting is too little to trouble the player with Firefox's question.
    if (kind.name !== SETTINGS.name) askToPersist();
  }

  sync();
  onDocumentChange((key) => (key === null || key === keyOf(kind)) && sync());

  return {
    store,
    change: (change) =>
      apply((content) => (typeof change === 'function' ? change(readFields(kind.fields, content)) : change)),
    content() {
      sync();
      return completeDocument(kind, withoutDamaged(kind.fields, { ...stored, ...changedFields() }));
    },
    restore: (theirs) => apply((content) => mergeFields(kind.fields, { version: versionOf(kind), ...content }, theirs)),
  };
}

function withAnswer(progress: Progress, kind: PuzzleKind, id: string, answer: Answer): Partial<Progress> {
  const { [kind]: before, triedPuzzles } = progress;
  if (before.solved.includes(id)) return {};
  const isFirstTry = !triedPuzzles.includes(`${kind}:${id}`);
  if (answer === 'right') {
    const streak = before.streak + Number(isFirstTry);
    const bestStreak = Math.max(before.bestStreak, streak);
    return { [kind]: { ...before, solved: [...before.solved, id], streak, bestStreak } };
  }
  return {
    ...(answer === 'wrong' && { [kind]: { ...before, streak: 0 } }),
    ...(isFirstTry && { triedPuzzles: [...triedPuzzles, `${kind}:${id}`].sort() }),
  };
}

export function createPreferences(needs: Base): Preferences {
  const states = new Map<string, unknown>();

  function stateOf<Values extends object>(kind: DocumentKind<Values>): DocumentState<Values> {
    if (!states.has(kind.name)) states.set(kind.name, createDocumentState(kind, needs));
    return states.get(kind.name) as DocumentState<Values>;
  }

  const [settings, progress] = [stateOf(SETTINGS), stateOf(PROGRESS)];
  return {
    stateOf,
    settingsStore: settings.store,
    progressStore: progress.store,
    changeSettings: settings.change,
    changeProgress: progress.change,
    recordAnswer: (kind, id, answer) => progress.change((stored) => withAnswer(stored, kind, id, answer)),
  };
}
