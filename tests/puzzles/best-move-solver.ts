/** A slow, plain second opinion on the puzzles. It stands on the engine alone, prunes nothing and infers nothing. */
import {
  applyMove,
  isPlacement,
  legalMoves,
  moveKey,
  newMatch,
  nextRound,
  sum,
  weight,
  type Move,
  type Round,
  type Tile,
} from '../../src/engine';
import type { StoredPuzzle, Theme } from '../../src/puzzles/best-move/types';

const find = (round: Round, key: string) => legalMoves(round).find((move) => moveKey(move) === key);

/** Every way to give each seat its number of tiles. What is left over comes last. */
function splits(tiles: readonly Tile[], sizes: readonly number[]): Tile[][][] {
  const [tile, ...rest] = tiles;
  if (!tile) return [sizes.map(() => [])];
  return sizes.flatMap((size, holder) =>
    size === 0
      ? []
      : splits(rest, sizes.with(holder, size - 1)).map((hands) => hands.with(holder, [tile, ...hands[holder]!])),
  );
}

/** Deals the unseen tiles in every way, and keeps the deals in which the engine accepts the same moves. */
export function dealsThatFit(position: Round): Round[] {
  const hidden = [...position.hands.slice(1), position.pile];
  if (position.history.some(({ move }) => move.kind === 'draw')) {
    if (position.hands.length > 2 || position.pile.length > 0) throw new Error('Hidden draws are not supported.');
    return [position];
  }
  const playedBy = (seat: number) =>
    position.history.flatMap((turn) => (turn.seat === seat && isPlacement(turn.move) ? [turn.move.tile] : []));

  const sizes = hidden.map((tiles) => tiles.length);
  return splits(hidden.flat(), sizes).flatMap((split) => {
    const hands = [position.hands[0]!, ...split.slice(0, -1)].map((hand, seat) => [...hand, ...playedBy(seat)]);
    let round = nextRound(newMatch(position.rules), { hands, pile: split.at(-1)! });
    for (const { seat, move } of position.history) {
      if (round.turn !== seat || !find(round, moveKey(move))) return [];
      round = applyMove(round, move);
    }
    return round.result ? [] : [round];
  });
}

function scoreOf({ points, rules }: Round): number {
  const [ours, theirs] = points as [number, number];
  return rules.scoring === 'own-pips' ? theirs - ours : ours - theirs;
}

/** Plain minimax with all tiles in sight. The seats in `friends` want a high score. */
function minimax(round: Round, friends: readonly number[]): number {
  if (round.result?.end === 'target') throw new Error('The match can end in play, so points are no measure.');
  if (round.result) return scoreOf(round);
  const scores = legalMoves(round).map((move) => minimax(applyMove(round, move), friends));
  return friends.includes(round.turn) ? Math.max(...scores) : Math.min(...scores);
}

/**
 * The highest mark that seat 0 can be sure of in all these deals at once. Its move is one for all the deals that have
 * shown the same moves, and the other seats may make any move that some deal allows.
 */
export function sureMark(rounds: readonly Round[], mark: (ended: Round) => number): number {
  const marks = rounds.filter((round) => round.result).map(mark);
  const open = rounds.filter((round) => !round.result);
  if (open.length > 0) {
    const keys = new Set(open.flatMap((round) => legalMoves(round).map(moveKey)));
    const outcomes = [...keys].map((key) => {
      const next = open.filter((round) => find(round, key)).map((round) => applyMove(round, find(round, key)!));
      return sureMark(next, mark);
    });
    marks.push(open[0]!.turn === 0 ? Math.max(...outcomes) : Math.min(...outcomes));
  }
  return Math.min(...marks);
}

const ENDS_AS_SAID: Record<Theme, (ended: Round) => boolean> = {
  out: ({ hands }) => hands[0]!.length === 0,
  partner: ({ hands }) => hands[2]?.length === 0,
  block: ({ result }) => result!.end === 'blocked' && !result!.winners.includes(1),
  starve: () => true,
  fives: () => true,
};

const STARTS_AS_SAID: Partial<Record<Theme, (answered: Round) => boolean>> = {
  starve: (round) => legalMoves(round)[0]?.kind === 'pass',
  fives: ({ events, history }) => events.some(({ kind, move }) => kind === 'awarded' && move === history.length - 1),
};

const weightOf = (move: Move) => (isPlacement(move) ? weight(move.tile) : 0);

/** What is wrong with a puzzle's claims about its position. Empty if they all hold. */
export function faultsOf(puzzle: StoredPuzzle, position: Round, clearLead: number): string[] {
  const faults = new Set<string>();
  const check = (holds: boolean, fault: string) => holds || faults.add(fault);
  const deals = dealsThatFit(position);
  const moves = legalMoves(position);
  const answers = moves.filter((move) => puzzle.losses[moveKey(move)] === 0);
  const rivals = moves.filter((move) => !answers.includes(move));
  const side = position.rules.teams ? [0, 2] : [0];
  const atBest = rivals.map((rival) => deals.map((deal) => minimax(applyMove(deal, rival), side)));

  check(position.turn === 0, 'the solver is not on turn');
  check(position.rules.draw === 'none' || position.pile.length === 0, 'tiles can still be drawn');
  check(deals.length === puzzle.deals, 'the number of deals is wrong');
  check(answers.length > 0 && rivals.length > 0, 'there is nothing to choose');

  for (const answer of answers) {
    const answered = deals.map((deal) => applyMove(deal, answer));
    const sure = new Map(answered.map((round) => [round.deal, minimax(round, [0])]));
    const surplus = (ended: Round) => (ENDS_AS_SAID[puzzle.theme](ended) ? scoreOf(ended) - sure.get(ended.deal)! : -1);

    check(weightOf(answer) < Math.max(...moves.map(weightOf)), 'the heaviest tile solves it');
    check(position.hands[0]!.length > 2 && !applyMove(position, answer).result, 'it is an obvious last move');
    check(answered.every(STARTS_AS_SAID[puzzle.theme] ?? (() => true)), 'the answer does not do what its theme says');
    check(sureMark(answered, surplus) >= 0, 'no plan that is blind to hidden tiles ends as promised');
    for (const [index, rival] of rivals.entries()) {
      const leads = [...sure.values()].map((score, deal) => score - atBest[index]![deal]!);
      check(Math.min(...leads) >= 0, 'another move is better in some deal');
      check(sum(leads) >= clearLead * deals.length, 'the answer is not clearly better');
      check(sum(leads) === puzzle.losses[moveKey(rival)], 'a stated loss is wrong');
    }
  }
  return [...faults];
}
