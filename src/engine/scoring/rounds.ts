import type { Award } from '../types';
import type { Scorer } from './scorer';

/** A round's winner adds one mark. With `love`, a win that would leave no side on nought wipes every total instead. */
export const rounds: Scorer = {
  applies: ({ scoring }) => scoring === 'rounds',
  atEnd({ round: { rules, scoresBefore }, winner }) {
    if (winner === null) return [];
    const isWipe = rules.love && scoresBefore.every((total, side) => total > 0 || side === winner);
    const isSixLove = rules.love && scoresBefore.every((total, side) => total === (side === winner ? 5 : 0));
    if (!isWipe) return [{ kind: isSixLove ? 'sixLove' : 'round', side: winner, points: 1 }];
    return scoresBefore.flatMap((total, side): Award[] => (total > 0 ? [{ kind: 'wipe', side, points: -total }] : []));
  },
};
