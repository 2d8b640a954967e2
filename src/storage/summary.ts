import * as v from 'valibot';
import {
  at,
  isDouble,
  isObject,
  LEVELS,
  matchWinners,
  optionsOf,
  pipsOf,
  range,
  readRules,
  scoresOf,
  sum,
  type Level,
  type Options,
  type Round,
  type Side,
} from '../engine';
import type { SavedMatch } from './entry';
import { STORAGE_VERSION } from './version';

/** What lists and statistics need of a finished match. It can be rebuilt from the record. */
export interface Summary {
  readonly version: typeof STORAGE_VERSION;
  readonly id: string;
  readonly finishedAt: number;
  readonly seed: string;
  readonly options: Options;
  readonly names: readonly string[];
  readonly levels: readonly (Level | null)[];
  readonly assisted: boolean;
  readonly rounds: number;
  readonly scores: readonly number[];
  readonly winners: readonly Side[];
  /** These three go by seat, over all rounds. */
  readonly doublesDealt: readonly number[];
  readonly pipsDealt: readonly number[];
  readonly draws: readonly number[];
}

/** What the coach's review of one round found. */
export interface RoundReview {
  readonly round: number;
  /** How many of the player's moves were choices. */
  readonly choices: number;
  /** The points that they cost in all. */
  readonly cost: number;
}

export interface MatchReviews {
  readonly id: string;
  readonly rounds: readonly RoundReview[];
}

export function summarise({ id, updatedAt, match, details }: SavedMatch): Summary | null {
  const winners = matchWinners(match);
  if (!winners) return null;
  const bySeat = (count: (round: Round, seat: number) => number): number[] =>
    range(match.rules.players).map((seat) => sum(match.rounds.map((round) => count(round, seat))));
  return {
    version: STORAGE_VERSION,
    id,
    finishedAt: updatedAt,
    seed: details.seed,
    options: optionsOf(match.rules),
    names: details.names,
    levels: details.levels,
    assisted: details.assisted,
    rounds: match.rounds.length,
    scores: scoresOf(match),
    winners,
    doublesDealt: bySeat(({ deal }, seat) => at(deal.hands, seat).filter(isDouble).length),
    pipsDealt: bySeat(({ deal }, seat) => pipsOf(at(deal.hands, seat))),
    draws: bySeat(
      ({ history }, seat) => history.filter((turn) => turn.seat === seat && turn.move.kind === 'draw').length,
    ),
  };
}

const Numbers = v.array(v.number());

const SummarySchema = v.object({
  version: v.literal(STORAGE_VERSION),
  id: v.string(),
  finishedAt: v.number(),
  seed: v.string(),
  options: v.custom<Options>((given) => isObject(given) && readRules(given).ok),
  names: v.array(v.string()),
  levels: v.array(v.nullable(v.picklist(LEVELS))),
  assisted: v.boolean(),
  rounds: v.number(),
  scores: Numbers,
  winners: Numbers,
  doublesDealt: Numbers,
  pipsDealt: Numbers,
  draws: Numbers,
});

const ReviewsSchema = v.object({
  id: v.string(),
  rounds: v.array(v.object({ round: v.number(), choices: v.number(), cost: v.number() })),
});

export const isSummary = (given: unknown): given is Summary => v.is(SummarySchema, given);

export const isReviews = (given: unknown): given is MatchReviews => v.is(ReviewsSchema, given);
