import {
  applyMove,
  dealFor,
  legalMoves,
  matchWinners,
  newMatch,
  nextRound,
  pick,
  readMove,
  resolveMove,
  seededRandom,
  DOUBLE_SIX,
  withRound,
  type Deal,
  type Match,
  type Round,
  type Rules,
  type Tile,
} from '../../src/engine';

export const tiles = (text: string) => text.split(/\s+/).filter(Boolean) as Tile[];

/** A deal of these hands. The pile starts with `top`, and the other tiles follow. */
export function dealOf(hands: string[], top = '', set = DOUBLE_SIX): Deal {
  const named = [...hands.flatMap(tiles), ...tiles(top)];
  return { hands: hands.map(tiles), pile: [...tiles(top), ...set.tiles.filter((tile) => !named.includes(tile))] };
}

/** Plays moves written as in a record, and throws on an illegal one. */
export function play(round: Round, moves: string): Round {
  return moves
    .split(/\s+/)
    .filter(Boolean)
    .reduce((state, text) => {
      const written = readMove(text);
      const move = written.ok ? resolveMove(state, written.value) : written;
      if (!move.ok) throw new Error(`${text}: ${JSON.stringify(move.error)}`);
      return applyMove(state, move.value);
    }, round);
}

/** Every position of a round of random moves, from the deal to the end. */
export function randomPositions(start: Round, seed: string | number): Round[] {
  const random = seededRandom('test moves', seed, start.index);
  const positions = [start];
  for (let round = start; !round.result; positions.push(round)) {
    round = applyMove(round, pick(legalMoves(round), random));
  }
  return positions;
}

export const firstRound = (rules: Rules, seed: string | number) =>
  nextRound(newMatch(rules), dealFor(String(seed), 0, rules));

export function randomMatch(rules: Rules, seed: string | number): Match {
  let match = newMatch(rules);
  while (!matchWinners(match)) {
    const start = nextRound(match, dealFor(String(seed), match.rounds.length, rules));
    match = withRound(match, randomPositions(start, seed).at(-1)!);
  }
  return match;
}
