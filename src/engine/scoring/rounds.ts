import { openEnds, openPips } from '../chain';
import { at } from '../lists';
import { hasPip, isDouble } from '../tiles';
import type { Award, PublicRound } from '../types';
import type { Scorer } from './scorer';

type Worth = Pick<Award, 'kind' | 'points'>;

/** What the last tile is worth under `finishes`, by the ends as they stood before it. */
function finishOf({ rules, chain }: PublicRound): Worth {
  const { tile } = at(chain, -1);
  const open = openPips(openEnds(chain.slice(0, -1), rules.doubles));
  const fitsAll = open.every((pip) => hasPip(tile, pip));
  if (isDouble(tile)) return fitsAll ? { kind: 'outCrosswise', points: 4 } : { kind: 'outOnDouble', points: 2 };
  return fitsAll && open.length === 2 ? { kind: 'outOnBothEnds', points: 3 } : { kind: 'plainOut', points: 1 };
}

/** The points that lie aside once this round is over. Each tied block adds one, and a round that is won clears them. */
export function carriedAfter({ rules, carried, result }: PublicRound): number {
  if (!result) return carried;
  return rules.carry && result.winners.length > 1 ? carried + 1 : 0;
}

/** A round's winner adds one mark. With `love`, a win that would leave no side on nought wipes every total instead. */
export const rounds: Scorer = {
  applies: ({ scoring }) => scoring === 'rounds',
  atEnd({ round, result, winner }) {
    if (winner === null) return [];
    const { rules, scoresBefore, carried } = round;
    if (rules.love && scoresBefore.every((total, side) => total > 0 || side === winner))
      return scoresBefore.flatMap((total, side): Award[] =>
        total > 0 ? [{ kind: 'wipe', side, points: -total }] : [],
      );
    const isSixLove = rules.love && scoresBefore.every((total, side) => total === (side === winner ? 5 : 0));
    const plain: Worth = { kind: isSixLove ? 'sixLove' : 'round', points: 1 };
    const worths = [rules.finishes && result.end === 'out' ? finishOf(round) : plain];
    if (carried > 0) worths.push({ kind: 'carried', points: carried });
    return worths.map((worth) => ({ ...worth, side: winner }));
  },
};
