import { create } from 'zustand';
import { defaultsOf, keyOf, loadDocument, saveDocument, type DocumentKind } from '../storage/documents';
import { PROGRESS, type Progress } from '../storage/progress';
import { SETTINGS, type Settings } from '../storage/settings';
import { warnCannotSave } from './notices';
import type { Store } from './store';

export type { Progress, PuzzleProgress } from '../storage/progress';
export { PACES, THEMES, type Settings, type Setup } from '../storage/settings';

/** A store that mirrors a document, in every open tab. */
function mirror<Value extends object>(kind: DocumentKind<Value>): Store<Value> {
  const store = create<Value>(() => loadDocument(kind) ?? defaultsOf(kind));
  window.addEventListener('storage', ({ key }) => {
    if (key === keyOf(kind)) store.setState(loadDocument(kind) ?? store.getState());
  });
  return store;
}

function change<Value extends object>(kind: DocumentKind<Value>, store: Store<Value>, changes: Partial<Value>): void {
  store.setState(changes);
  if (!saveDocument(kind, store.getState())) warnCannotSave();
}

export const useSettings: Store<Settings> = mirror(SETTINGS);
export const useProgress: Store<Progress> = mirror(PROGRESS);

export const changeSettings = (changes: Partial<Settings>): void => change(SETTINGS, useSettings, changes);
export const changeProgress = (changes: Partial<Progress>): void => change(PROGRESS, useProgress, changes);

export type PuzzleKind = 'placement' | 'bestMove';

/** Only a puzzle that is still unsolved moves the streak: a right first answer adds to it, a wrong one ends it. */
export function recordAnswer(kind: PuzzleKind, id: string, answer: { right: boolean; firstTry: boolean }): void {
  const before = useProgress.getState()[kind];
  if (before.solved.includes(id)) return;
  const streak = answer.right ? before.streak + Number(answer.firstTry) : 0;
  const solved = answer.right ? [...before.solved, id] : before.solved;
  changeProgress({ [kind]: { ...before, solved, streak, bestStreak: Math.max(before.bestStreak, streak) } });
}
