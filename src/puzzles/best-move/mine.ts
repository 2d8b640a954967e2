import { heuristicMove } from '../../bots/heuristic';
import {
  applyMove,
  at,
  HUMAN,
  isPlacement,
  legalMoves,
  moveKey,
  pileIsOpen,
  seatView,
  seededRandom,
  shuffled,
  weight,
  type Move,
  type Round,
} from '../../engine';
import { possibleDeals } from './deals';
import { positionOf, startOf } from './position';
import { choicesOf, lineOf, prove, type Choice } from './prover';
import { ENDINGS, themeOf } from './themes';
import type { Grade, StoredPuzzle, TableName } from './types';

/** With fewer tiles, the last moves play themselves. */
const FEWEST_HELD = 3;

/** Past these, a person could not work the answer out. Branches multiply the lines to be read. */
const MOST_IN_HANDS = { line: 13, spinner: 11, branch: 10 };
const MOST_DEALS = 150;
const MOST_HELD = 5;

const written = (moves: readonly Move[]): string => moves.map(moveKey).join(' ');

function isWorthProving(round: Round): boolean {
  const { rules, hands, turn } = round;
  const held = at(hands, turn).length;
  return (
    !pileIsOpen(round) &&
    held >= FEWEST_HELD &&
    held <= MOST_HELD &&
    hands.flat().length <= MOST_IN_HANDS[rules.doubles]
  );
}

/** One mark for each thing that makes a puzzle harder. */
function gradeOf(round: Round, answer: Choice, choices: number, deals: number, line: readonly Move[]): Grade {
  const ruleOfThumb = moveKey(heuristicMove(seatView(round), 'medium', 0));
  const marks = [
    !answer.some((move) => moveKey(move) === ruleOfThumb),
    choices > 2,
    deals > 3,
    line.filter(isPlacement).length > 5,
  ].filter(Boolean).length;
  if (marks <= 1) return 'easy';
  return marks === 2 ? 'medium' : 'hard';
}

/** Points are the wrong measure in a round that a tile can cut short by winning the match. */
const canReachTarget = (round: Round): boolean =>
  round.result
    ? round.result.end === 'target'
    : legalMoves(round).some((move) => canReachTarget(applyMove(round, move)));

type Findings = Pick<StoredPuzzle, 'theme' | 'grade' | 'deals' | 'losses' | 'line'>;

/** The puzzle in this position, where the solver is on turn, if there is one. */
export function puzzleIn(round: Round): Findings | null {
  const choices = choicesOf(round);
  const weightOf = (choice: Choice): number => weight(at(choice, 0).tile);
  const heaviest = Math.max(...choices.map(weightOf));
  const candidates = choices.filter((it) => weightOf(it) < heaviest && !applyMove(round, at(it, 0)).result);
  const possible = candidates.length > 0 && possibleDeals(round, MOST_DEALS);
  if (!possible) return null;
  // Neighbours in the list are much alike. Shuffled, a deal that refutes a move comes up early.
  const deals = shuffled(possible, seededRandom('deals'));

  for (const answer of candidates) {
    const move = at(answer, 0);
    const others = choices.filter((choice) => choice !== answer);
    const rivals = others.map((choice) => at(choice, 0));
    const proof = prove(deals, move, rivals);
    const theme = proof && themeOf(deals, proof.worlds, rivals);
    if (!proof || !theme) continue;
    if (round.rules.scoring === 'fives' && deals.some(canReachTarget)) return null;
    const line = [move, ...lineOf(applyMove(round, move), proof.worlds, ENDINGS[theme])];
    const lossOf = (choice: Choice): number => (choice === answer ? 0 : at(proof.losses, others.indexOf(choice)));
    return {
      theme,
      grade: gradeOf(round, answer, choices.length, deals.length, line),
      deals: deals.length,
      losses: Object.fromEntries(choices.flatMap((choice) => choice.map((each) => [moveKey(each), lossOf(choice)]))),
      line: written(line),
    };
  }
  return null;
}

/** Has medium bots play one seeded round, and returns the first puzzle that any of them meets. */
export function mineGame(table: TableName, game: number): StoredPuzzle | null {
  let round = startOf({ table, game, seat: HUMAN });
  while (!round.result) {
    if (isWorthProving(round) && choicesOf(round).length > 1) {
      const source = { table, game, seat: round.turn, moves: written(round.history.map(({ move }) => move)) };
      const findings = puzzleIn(positionOf(source));
      if (findings) return { ...source, ...findings };
    }
    round = applyMove(round, heuristicMove(seatView(round), 'medium', game));
  }
  return null;
}
