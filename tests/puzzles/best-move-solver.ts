/** A slow, plain second opinion on the puzzles. It stands on the engine alone, prunes nothing and infers nothing. */
import {
  applyMove,
  isPlacement,
  legalMoves,
  moveKey,
  newMatch,
  nextRound,
  type Move,
  type Round,
  type Tile,
} from '../../src/engine';
import type { Goal } from '../../src/puzzles/best-move/problem';
import type { Task } from '../../src/ui/exercise/task';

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
  if (position.rules.openHands) return [position];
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

export function scoreOf({ points, rules }: Round): number {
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
  if (rounds.some(({ result }) => result?.end === 'target')) throw new Error('The match can end in play.');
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

const handsOf = ({ hands }: Round) => hands.map((hand) => hand.toSorted()).join(' ');

const follow = (deals: readonly Round[], moves: readonly Move[]) =>
  moves.reduce(
    (left, move) => left.filter((deal) => find(deal, moveKey(move))).map((deal) => applyMove(deal, move)),
    deals,
  );

const movesAfter = (before: Round, later: Round) => later.history.slice(before.history.length).map(({ move }) => move);

/**
 * What is wrong with a task that claims this goal. It tries every legal move at every turn that right moves lead to.
 * `count` is called for each move tried.
 */
export function faultsOf(task: Task, { margin, told = [] }: Goal, count = () => {}): string[] {
  const faults = new Set<string>();
  const check = (holds: boolean, fault: string) => holds || faults.add(fault);
  const { position } = task;
  const side = position.rules.teams ? [0, 2] : [0];

  function tryAll(round: Round, deals: readonly Round[]): void {
    const moves = legalMoves(round).filter(isPlacement);
    const marks = moves.map((move) => sureMark(follow(deals, [move]), scoreOf));
    if (round === position) {
      check(Math.max(...marks) === margin, 'the goal is not the best that is sure');
      check(Math.min(...marks) < margin, 'every move meets the goal');
    }
    for (const [index, move] of moves.entries()) {
      count();
      const { kind, line } = task.judge(round, move);
      const end = line.at(-1)!;
      const fitting = follow(deals, movesAfter(round, end));
      check((kind !== 'missed') === marks[index]! >= margin, 'a move is judged by something else than the goal');
      check(moveKey(movesAfter(round, end)[0]!) === moveKey(move), 'another move is played out');
      check(fitting.map(handsOf).includes(handsOf(end)), 'a line is played on a deal that does not fit');
      if (kind === 'on')
        tryAll(
          end,
          fitting.filter((deal) => !deal.result),
        );
      else
        check(
          end.result !== null && scoreOf(end) >= margin === (kind === 'met'),
          'a line does not end as it is said to',
        );
      if (kind === 'missed' && round === position) {
        check(minimax(line[0]!, side) < margin, 'a first move is refuted only by poor play');
      }
    }
  }

  check(position.turn === 0, 'the solver is not on turn');
  check(position.rules.draw === 'none' || position.pile.length === 0, 'tiles can still be drawn');
  tryAll(
    position,
    dealsThatFit(position).filter(({ hands }) => told.every(({ seat, tile }) => hands[seat]!.includes(tile))),
  );
  return [...faults];
}
