import {
  applyMove,
  at,
  isPlacement,
  legalMoves,
  moveKey,
  newMatch,
  nextRound,
  optionsOf,
  range,
  rulesOf,
  seatView,
  sortTiles,
  setOf,
  type Deal,
  type Options,
  type Round,
  type Rules,
  type SeatView,
  type Tile,
} from '../../src/engine';
import { dealOf, firstRound, play, randomPositions } from '../support/games';

/** How many cases a sweep runs. */
export const sweep = (sample: number) => (process.env.LONG ? 20 * sample : sample);

export const position = (options: Options, hands: string[], moves = '', pileTop = ''): Round =>
  play(nextRound(newMatch(rulesOf(options)), dealOf(hands, pileTop)), moves);

/** The positions of a random first round in which somebody is on turn. */
export const livePositions = (rules: Rules, seed: string | number): Round[] =>
  randomPositions(firstRound(rules, seed), seed).slice(0, -1);

export const keyOf = ({ hands }: Pick<Deal, 'hands'>) => hands.map((hand) => sortTiles(hand).join(' ')).join(' | ');

/** The view as `dominoes bot` reads it. */
export const requestOf = ({ rules, round, scores, seat, hand, hands, history, legal }: SeatView) => ({
  ...{ rules: optionsOf(rules), round, scores, seat, hand, hands },
  history: history.map((turn) => [turn.seat, moveKey(turn.move)]),
  legal: legal.map(moveKey),
});

/** The first round of this deal after the view's moves, if the engine then gives the very same view. */
export function replayed(view: SeatView, deal: Deal): Round | null {
  let round = nextRound(newMatch(view.rules), deal);
  for (const { seat, move } of view.history) {
    if (round.turn !== seat || !legalMoves(round).some((legal) => moveKey(legal) === moveKey(move))) return null;
    round = applyMove(round, move);
  }
  return !round.result && JSON.stringify(seatView(round, view.seat)) === JSON.stringify(view) ? round : null;
}

function subsets(tiles: readonly Tile[], size: number): Tile[][] {
  if (size === 0) return [[]];
  return tiles.flatMap((tile, index) => subsets(tiles.slice(index + 1), size - 1).map((rest) => [tile, ...rest]));
}

/**
 * Every round that looks like this view, found with the engine alone: one for each deal and order of the tiles drawn.
 * It tries every way to hand out the unseen tiles, and every guess at which of a seat's tiles were drawn when.
 */
export function allRounds(view: SeatView): Round[] {
  const { rules, history } = view;
  const played = range(rules.players).map((seat) =>
    history.flatMap((turn) => (turn.seat === seat && isPlacement(turn.move) ? [turn.move.tile] : [])),
  );
  const drawers = history.filter(({ move }) => move.kind === 'draw').map(({ seat }) => seat);
  const rounds: Round[] = [];

  function undraw(hands: Tile[][], drawn: Tile[], rest: Tile[]): void {
    const seat = drawers[drawn.length];
    if (seat === undefined) {
      const round = replayed(view, { hands, pile: [...drawn, ...rest] });
      if (round) rounds.push(round);
      return;
    }
    for (const tile of at(hands, seat)) {
      const others = at(hands, seat).filter((other) => other !== tile);
      undraw(hands.with(seat, others), [...drawn, tile], rest);
    }
  }

  function handOut(hands: Tile[][], free: Tile[]): void {
    const seat = hands.length;
    if (seat === rules.players) return undraw(hands, [], free);
    const size = rules.handSize + drawers.filter((drawer) => drawer === seat).length - at(played, seat).length;
    for (const hand of seat === view.seat ? [view.hand] : subsets(free, size)) {
      const left = free.filter((tile) => !hand.includes(tile));
      handOut([...hands, [...hand, ...at(played, seat)]], left);
    }
  }

  const seen = [...played.flat(), ...view.hand];
  handOut(
    [],
    setOf(rules).tiles.filter((tile) => !seen.includes(tile)),
  );
  return rounds;
}
