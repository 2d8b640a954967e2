import { sampleDeals } from '../../src/bots';
import {
  isPlacement,
  legalMoves,
  presetRules,
  range,
  rulesOf,
  seatView,
  type Round,
  type Rules,
} from '../../src/engine';
import { firstRound, randomPositions } from '../support/games';

export const LONG = process.env.LONG === '1';

export const VARIANTS: readonly Rules[] = [
  presetRules('classic', 2),
  presetRules('classic', 5),
  presetRules('block', 2),
  presetRules('partners'),
  { ...presetRules('all-fives', 2), target: 25 },
  rulesOf({ players: 3, doubles: 'line', draw: 'one', lead: 'rotate', playAgain: true }),
  rulesOf({ players: 2, doubles: 'line', lead: 'free', openHands: true }),
  presetRules('dominican'),
  presetRules('cuban'),
  presetRules('jamaican'),
  rulesOf({ players: 2, doubles: 'line', draw: 'none', scoring: 'winner-takes', passAround: 30, capicua: 50 }),
];

export const placements = (round: Round) => legalMoves(round).filter(isPlacement);

/** Every position with a tile to place, from this many random rounds of each variant. */
export const turnsOf = (rounds: number): Round[] =>
  VARIANTS.flatMap((rules, variant) =>
    range(rounds).flatMap((seed) => randomPositions(firstRound(rules, `coach ${variant} ${seed}`), seed)),
  ).filter((round) => placements(round).length > 0);

/** The position with its hidden tiles laid out in other ways that the seat on turn could not tell from it. */
export const rearranged = (round: Round, count: number): Round[] =>
  sampleDeals(seatView(round), 99, count).map((deal) => ({ ...round, ...deal }));
