import { useState } from 'react';
import { COURSE_LENGTH, nextUnsolved, type Entry } from '../../../puzzles/placement';
import { useApp, useMessages, useProgress } from '../../services/app';

export type Phase = 'asking' | 'wrong' | 'right' | 'shown';

/** One visit to a puzzle, of any kind. */
export interface Attempt {
  readonly entry: Entry;
  readonly phase: Phase;
  readonly hinted: boolean;
  /** What a right answer is greeted with. */
  readonly praise: string;
  answer(right: boolean): void;
  retry(): void;
  hint(): void;
  show(): void;
}

export function useAttempt(entry: Entry): Attempt {
  const { outcome } = useMessages().placement;
  const { preferences, sound } = useApp();
  const [phase, setPhase] = useState<Phase>('asking');
  const [hinted, setHinted] = useState(false);
  const [before] = useState(() => preferences.progressStore.getState().placement);
  const { solved, streak } = useProgress((progress) => progress.placement);

  const endsCourse = nextUnsolved(before.solved) <= COURSE_LENGTH && nextUnsolved(solved) > COURSE_LENGTH;
  const praise = streak > Math.max(1, before.streak) ? outcome.inARow(streak) : outcome.right;

  return {
    entry,
    phase,
    hinted,
    praise: endsCourse ? outcome.courseDone : praise,
    answer(right) {
      preferences.recordAnswer('placement', entry.id, right ? 'right' : 'wrong');
      sound.play(right ? 'win' : 'knock');
      setPhase(right ? 'right' : 'wrong');
    },
    retry: () => setPhase('asking'),
    hint() {
      preferences.recordAnswer('placement', entry.id, 'helped');
      setHinted(true);
      setPhase('asking');
    },
    show() {
      preferences.recordAnswer('placement', entry.id, 'helped');
      setPhase('shown');
    },
  };
}
