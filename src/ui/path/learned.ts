import { changeProgress, useProgress } from '../../store/preferences';

export const PATH = '/puzzles';

export const learnedNow = (): readonly string[] => useProgress.getState().learned;

export function markLearned(id: string): void {
  if (!learnedNow().includes(id)) changeProgress({ learned: [...learnedNow(), id].sort() });
}
