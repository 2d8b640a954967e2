import { united } from '../../../storage/fields';
import { TRAILS } from '../../../storage/trails';
import { useApp } from '../../services/app';

export const PATH = '/puzzles';

interface Learned {
  readonly learnedNow: () => readonly string[];
  readonly markLearned: (id: string) => void;
}

export function useLearned(): Learned {
  const { preferences } = useApp();
  const learnedNow = (): readonly string[] => preferences.progressStore.getState().learned;
  return {
    learnedNow,
    markLearned(id) {
      preferences.changeProgress(({ learned }) => ({ learned: united(learned, [id]) }));
      preferences.stateOf(TRAILS).change({ isLatest: false });
    },
  };
}
