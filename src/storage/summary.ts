import * as v from 'valibot';
import {
  at,
  isDouble,
  isLevel,
  matchWinners,
  optionsOf,
  pipsOf,
  range,
  scoresOf,
  sum,
  type Level,
  type Options,
  type Round,
  type Side,
} from '../engine';
import { FlagsSchema, type Flags, type SavedMatch } from './entry';
import { addFeats, FEATS, featsIn, type Feats } from './feats';
import { versionOf, type Collection } from './kind';
import { OptionsSchema } from './settings';

/** What lists and statistics need of a finished match. It can be rebuilt from the record. */
export interface Summary {
  readonly version: number;
  readonly id: string;
  readonly finishedAt: number;
  readonly seed: string;
  readonly options: Options;
  readonly names: readonly string[];
  readonly levels: readonly (Level | null)[];
  readonly assisted: boolean;
  readonly marks?: Flags | undefined;
  readonly rounds: number;
  readonly scores: readonly number[];
  readonly winners: readonly Side[];
  /** These three go by seat, over all rounds. */
  readonly doublesDealt: readonly number[];
  readonly pipsDealt: readonly number[];
  readonly draws: readonly number[];
  /** A summary without them is made again from its match, unless that is deleted. */
  readonly feats?: Feats | undefined;
}

export function summarise({ id, updatedAt, marks, match, details }: SavedMatch): Summary | null {
  const winners = matchWinners(match);
  if (!winners) return null;
  const bySeat = (count: (round: Round, seat: number) => number): number[] =>
    range(match.rules.players).map((seat) => sum(match.rounds.map((round) => count(round, seat))));
  return {
    version: versionOf(SUMMARIES),
    id,
    finishedAt: updatedAt,
    seed: details.seed,
    options: optionsOf(match.rules),
    names: details.names,
    levels: details.levels,
    assisted: details.assisted,
    ...(marks && { marks }),
    rounds: match.rounds.length,
    scores: scoresOf(match),
    winners,
    feats: addFeats(match.rounds.map(featsIn)),
    doublesDealt: bySeat(({ deal }, seat) => at(deal.hands, seat).filter(isDouble).length),
    pipsDealt: bySeat(({ deal }, seat) => pipsOf(at(deal.hands, seat))),
    draws: bySeat(
      ({ history }, seat) => history.filter((turn) => turn.seat === seat && turn.move.kind === 'draw').length,
    ),
  };
}

const Numbers = v.array(v.number());

const SummarySchema = v.object({
  version: v.number(),
  id: v.string(),
  finishedAt: v.number(),
  seed: v.string(),
  options: OptionsSchema,
  names: v.array(v.string()),
  levels: v.array(v.nullable(v.custom<Level>(isLevel))),
  assisted: v.boolean(),
  marks: v.optional(FlagsSchema),
  rounds: v.number(),
  scores: Numbers,
  winners: Numbers,
  doublesDealt: Numbers,
  pipsDealt: Numbers,
  draws: Numbers,
  feats: v.optional(v.object(v.entriesFromList(FEATS, v.number()))),
});

/** In no backup: one that is missing or unreadable is made again from its match. */
export const SUMMARIES: Collection<Summary> = {
  name: 'summaries',
  migrations: [],
  schema: SummarySchema,
  ofMatch: true,
};
