import { bestOf } from '../../../src/bots/heuristic';
import {
  DOUBLE_SIX,
  isPlacement,
  legalMoves,
  newMatch,
  nextRound,
  range,
  rulesOf,
  withRound,
  type Options,
  type Rules,
  type Round,
} from '../../../src/engine';
import { layOut } from '../../../src/layout';
import { dealOf, firstRound, play, randomPositions } from '../../support/games';

export const matchAt = (round: Round) => withRound(newMatch(round.rules), round);

export function position(hands: string[], moves: string, options: Partial<Options> = {}, pile = '') {
  const rules = rulesOf({ players: hands.length, handSize: hands[0]!.split(' ').length, ...options });
  return matchAt(play(nextRound(newMatch(rules), dealOf(hands, pile)), moves));
}

/** The 6-6 lies on the table. The player's 6-2 has four places, which all give one game, and the other tiles none. */
export const FOUR_PLACES = position(['6-2 5-1 4-0', '6-6 2-1 3-3'], '6-6');

/** A 6 and a 2 are open, and the player's 6-2 gives another game on each. The other tiles fit neither. */
export const TWO_GAMES = position(['6-2 5-2 4-0 1-0', '5-5 6-5 4-4 3-3'], '5-5 5-2 5-6@5-5', { doubles: 'line' });

/** The most that a hand can hold: the player has drawn the whole pile, and only its last tile fits. */
export function fullestHand() {
  const others = DOUBLE_SIX.tiles.filter((tile) => !tile.startsWith('6'));
  const hands = [others.slice(0, 7).join(' '), `6-6 6-5 6-4 6-3 6-2 6-1 ${others[7]}`];
  return position(hands, `6-6 ${'draw '.repeat(14)}`, {}, `${others.slice(8).join(' ')} 6-0`);
}

/** A seeded position with at least this many tiles laid, and the player on turn with one to place. */
export function crowded(options: Options, tiles: number, firstSeed = 0) {
  for (let seed = firstSeed; ; seed++) {
    const round = randomPositions(firstRound(rulesOf(options), seed), seed).find(
      (each) => each.chain.length >= tiles && each.turn === 0 && legalMoves(each).some(isPlacement),
    );
    if (round) return matchAt(round);
  }
}

/** Of many ended rounds, the one that measures most. */
function endWithMost(rules: Rules, measure: (round: Round) => number) {
  const ends = range(100).map((seed) => randomPositions(firstRound(rules, seed), seed).at(-1)!);
  return matchAt(bestOf(ends, measure));
}

/** The block that leaves most tiles to show. */
export const fullestBlock = (rules: Rules) =>
  endWithMost(rules, ({ result, hands }) => (result!.end === 'blocked' ? hands.flat().length : 0));

/** The chain that is widest on a phone held sideways. */
export const widestEnd = (rules: Rules) => endWithMost(rules, ({ chain }) => layOut(chain, rules, 'wide').bounds.width);
