import { range } from './lists';
import { advance } from './public-round';
import { countOfEnds } from './scoring/fives';
import { isDouble } from './tiles';
import type { Placement, PublicRound } from './types';

/** What the ends offer to later tiles. Which tile bears an end matters only to a count, or on a spinner's long side. */
function openingsOf(round: PublicRound): string[] {
  const isCounted = countOfEnds(round) !== null;
  return round.ends.flatMap(({ tile, pip, free, longSides, shortEnds }) =>
    isCounted || free < longSides + shortEnds
      ? [[pip, isDouble(tile), longSides, shortEnds].join()]
      : range(free).map(() => String(pip)),
  );
}

/** Whether the round goes on in the same way, with the same scores, after each of these places of one tile. */
export function giveSameGame(round: PublicRound, moves: readonly Placement[]): boolean {
  const games = moves.map((move) => {
    const after = advance(round, move);
    return JSON.stringify([after.points, after.result ?? openingsOf(after).sort()]);
  });
  return new Set(games).size <= 1;
}
