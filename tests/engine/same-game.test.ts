import { expect, test } from 'vitest';
import {
  applyMove,
  giveSameGame,
  isPlacement,
  legalMoves,
  presetRules,
  range,
  type Options,
  type Round,
} from '../../src/engine';
import { position } from '../browser/support/positions';
import { firstRound, randomPositions } from '../support/games';

const placesOf = (round: Round, tile: string) =>
  legalMoves(round)
    .filter(isPlacement)
    .filter((move) => move.tile === tile);

const HANDS = ['5-3 3-1 2-2 6-0', '5-5 5-2 3-2 3-3'];
const LINE = { doubles: 'line', playAgain: false } as const;

test.each<[string, string, Partial<Options>, string, boolean]>([
  ['two ends that show one number', '5-5 5-3 5-2@5-5 2-2 2-3@2-2', LINE, '3-1', true],
  ['two ends that show two numbers', '5-5 5-3 5-2@5-5 2-2', LINE, '3-2', false],
])('%s', (_, moves, options, tile, isSame) => {
  const round = position(HANDS, moves, options).rounds[0]!;
  expect(placesOf(round, tile)).toHaveLength(2);
  expect(giveSameGame(round, placesOf(round, tile))).toBe(isSame);
});

/** Every way in which the next few moves can go, told by tiles, numbers and scores, and not by what a tile joins. */
function futures(round: Round, depth: number): string {
  if (round.result || depth === 0) return JSON.stringify([round.points, round.result]);
  const ways = legalMoves(round).map(
    (move) =>
      `${'tile' in move ? move.tile : move.kind}${'pip' in move ? move.pip : ''} ${futures(applyMove(round, move), depth - 1)}`,
  );
  return `(${round.points} ${[...new Set(ways)].sort()})`;
}

test.each(['classic', 'all-fives', 'dominican'] as const)(
  'places that are called the same have one future in %s',
  (game) => {
    const verdicts = range(25)
      .flatMap((seed) => randomPositions(firstRound(presetRules(game), seed), seed))
      .filter((round) => !round.result)
      .flatMap((round) =>
        round.hands[round.turn]!.map((tile) => placesOf(round, tile))
          .filter((moves) => moves.length > 1)
          .map((moves) => {
            const isSame = giveSameGame(round, moves);
            if (isSame) expect(new Set(moves.map((move) => futures(applyMove(round, move), 3))).size).toBe(1);
            return isSame;
          }),
      );
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  },
);
