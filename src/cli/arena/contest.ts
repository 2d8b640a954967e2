import { BASELINES, type Baseline } from '../../bots/baselines';
import {
  applyMove,
  at,
  dealFor,
  legalMoves,
  LEVEL_NAMES,
  matchWinners,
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
  readonly rules: Rules;
  /** Whether a trial deals one round, or a whole match. */
  readonly unit: 'deals' | 'matches';
  readonly trials: number;
  readonly seed: string;
}

/** The player's totals over one deal, or one match's deals, played once from every side. */
export interface Trial {
  games: number;
  matchesWon: number;
  rounds: number;
  roundsWon: number;
  edge: number;
}

/** Sides that tie share the win. */
const shareOf = (winners: readonly Side[], side: Side): number => (winners.includes(side) ? 1 / winners.length : 0);

const isBaseline = (player: Player): player is Baseline => player in BASELINES;

function moveOf(player: Player, round: Round, seed: number): Move {
  const legal = legalMoves(round);
  if (legal.length === 1) return at(legal, 0);
  const view = seatView(round);
  return isBaseline(player) ? BASELINES[player](view, seed) : levelMove(view, player, seed);
}

export function playTrial({ player, opponent, rules, unit, seed }: Contest, index: number): Trial {
  const trial: Trial = { games: 0, matchesWon: 0, rounds: 0, roundsWon: 0, edge: 0 };
  const botSeed = seededRandom('arena bots', seed, index).bits();
  for (const side of range(sideCount(rules))) {
    let match = newMatch(rules);
    do {
      let round = nextRound(match, dealFor(`${seed}/${index}`, match.rounds.length, rules));
      while (!round.result) {
        round = applyMove(round, moveOf(sideOf(rules, round.turn) === side ? player : opponent, round, botSeed));
      }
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
