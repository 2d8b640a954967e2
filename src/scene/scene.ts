import { reactionOf, reactionToWinners, type Reaction } from '../bots/ladder/reactions';
import {
  at,
  HUMAN,
  matchWinners,
  rewind,
  scoresOf,
  voidedBefore,
  voidingSeat,
  withRound,
  type Match,
  type Round,
  type Seat,
  type Side,
  type Tile,
} from '../engine';
import type { SavedMatch } from '../storage/entry';
import { BEATS, type Beat, type Stage } from './beats';
import { castOf, type Cast } from './cast';
import { momentOfMatch, momentOfRound, type Moment } from './moment';

export type Phase = 'rules' | 'your-turn' | 'waiting' | 'round-over' | 'match-over';

/** All that is on show of a match, as plain data. */
export interface Scene {
  readonly saved: SavedMatch;
  readonly beat: Beat;
  readonly stage: Stage;
  readonly phase: Phase;
  /** Missing before the first deal. */
  readonly round: Round | undefined;
  /** The match as far as the score sheet has it, and its totals. A round's last move gets there once it is counted. */
  readonly written: Match;
  readonly scores: readonly number[];
  /** The ending that the stage tells of. */
  readonly moment: Moment | null;
  readonly cast: Cast;
  /** Until the round's first tile is laid: the hands that made its earlier deals void. */
  readonly voidHands: readonly { readonly seat: Seat; readonly tiles: readonly Tile[] }[];
}

export interface Staging {
  /** The first round's winners are those of the whole game. */
  readonly isOneRound: boolean;
  /** The opponents' faces follow the game. */
  readonly reactions: boolean;
}

/** Null while there is more to play. */
export const finalWinners = (match: Match, isOneRound: boolean): readonly Side[] | null =>
  isOneRound ? (match.rounds[0]?.result?.winners ?? null) : matchWinners(match);

function phaseOf(stage: Stage, round: Round | undefined): Phase {
  if (stage === 'play') return round?.turn === HUMAN && !round.result ? 'your-turn' : 'waiting';
  return ({ recall: 'rules', summary: 'round-over', standings: 'match-over' } as const)[stage];
}

export function sceneOf(saved: SavedMatch, beat: Beat, { isOneRound, reactions }: Staging): Scene {
  const { match, details } = saved;
  const { stage, isUncounted } = BEATS[beat];
  const round = match.rounds.at(-1);
  const winners = stage === 'standings' ? finalWinners(match, isOneRound) : null;
  const ofRound = stage === 'summary' && round?.result ? momentOfRound(round, round.result) : null;
  const written = round && isUncounted ? withRound(match, rewind(round, round.history.length - 1)) : match;
  const react =
    round && ((seat: Seat): Reaction => (winners ? reactionToWinners(round, seat, winners) : reactionOf(round, seat)));
  return {
    saved,
    beat,
    stage,
    phase: phaseOf(stage, round),
    round,
    written,
    scores: scoresOf(written),
    voidHands: (round?.history.length === 0 ? voidedBefore(details.seed, round) : []).map((deal) => {
      const seat = voidingSeat(deal, match.rules);
      return { seat, tiles: at(deal.hands, seat) };
    }),
    moment: winners ? momentOfMatch(match.rules, winners) : ofRound,
    cast: castOf(details, reactions ? react : undefined),
  };
}
