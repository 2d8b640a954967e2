import { BASELINES, type Baseline } from '../../bots/baselines';
import { mannersIn, type Custom } from '../../bots/partner/customs';
import {
  applyMove,
  at,
  dealFor,
  legalMoves,
  LEVEL_NAMES,
  matchWinners,
  moveKey,
  newMatch,
  nextRound,
  range,
  seatView,
  seededRandom,
  sideCount,
  sideEdge,
  sideOf,
  withRound,
  type LevelName,
  type Move,
  type Round,
  type Rules,
  type SeatView,
  type Side,
} from '../../engine';
import { levelMove } from '../level-move';

export type Player = LevelName | Baseline;

export const PLAYERS: readonly Player[] = [...LEVEL_NAMES, ...(Object.keys(BASELINES) as Baseline[])];

export interface Contest {
  /** Plays one side. */
  readonly player: Player;
  /** Plays all the other sides. */
  readonly opponent: Player;
  /** With teams, plays the seat opposite the player. Left out, the player plays both seats. */
  readonly partner?: Player;
  /** The player is told that its partner is a person. */
  readonly person?: boolean;
  readonly rules: Rules;
  /** Whether a trial deals one round, or a whole match. */
  readonly unit: 'deals' | 'matches';
  readonly trials: number;
  readonly seed: string;
}

/** The player's totals over one deal, or one match's deals, played once from every side. */
export interface Totals {
  games: number;
  matchesWon: number;
  rounds: number;
  roundsWon: number;
  edge: number;
}

export interface Trial extends Totals {
  /** The customs that the player kept and broke, once for each turn at which it could do either. */
  readonly kept: Custom[];
  readonly broken: Custom[];
}

/** Sides that tie share the win. */
const shareOf = (winners: readonly Side[], side: Side): number => (winners.includes(side) ? 1 / winners.length : 0);

const isBaseline = (player: Player): player is Baseline => player in BASELINES;

const moveOf = (player: Player, view: SeatView, seed: number): Move =>
  isBaseline(player) ? BASELINES[player](view, seed) : levelMove(view, player, seed);

/** The move of the seat on turn, when the player has this side. The player's customs are noted in the trial. */
function nextMove(contest: Contest, round: Round, side: Side, seed: number, trial: Trial): Move {
  const { player, opponent, partner, person, rules } = contest;
  const legal = legalMoves(round);
  if (legal.length === 1) return at(legal, 0);
  const view = seatView(round);
  if (sideOf(rules, round.turn) !== side) return moveOf(opponent, view, seed);
  if (partner && round.turn === side) return moveOf(partner, view, seed);
  const move = moveOf(player, person ? { ...view, partner: 'person' } : view, seed);
  const manners = rules.teams ? mannersIn(view, round).find((each) => moveKey(each.move) === moveKey(move)) : null;
  trial.kept.push(...(manners?.kept ?? []));
  trial.broken.push(...(manners?.broken ?? []));
  return move;
}

export function playTrial(contest: Contest, index: number): Trial {
  const { rules, unit, seed } = contest;
  const trial: Trial = { games: 0, matchesWon: 0, rounds: 0, roundsWon: 0, edge: 0, kept: [], broken: [] };
  const botSeed = seededRandom('arena bots', seed, index).bits();
  for (const side of range(sideCount(rules))) {
    let match = newMatch(rules);
    do {
      let round = nextRound(match, dealFor(`${seed}/${index}`, match.rounds.length, rules));
      while (!round.result) round = applyMove(round, nextMove(contest, round, side, botSeed, trial));
      match = withRound(match, round);
      trial.rounds++;
      trial.roundsWon += shareOf(round.result.winners, side);
      trial.edge += sideEdge(round, side);
    } while (unit === 'matches' && !matchWinners(match));
    trial.games++;
    trial.matchesWon += shareOf(matchWinners(match) ?? [], side);
  }
  return trial;
}
