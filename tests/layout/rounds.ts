import { heuristicMove } from '../../src/bots/heuristic';
import {
  applyMove,
  DOUBLE_NINE,
  isDouble,
  isPlacement,
  joinsOf,
  legalMoves,
  openEnds,
  pick,
  presetRules,
  seatView,
  seededRandom,
  shuffled,
  type Chain,
  type Placement,
  type Round,
  type Rules,
} from '../../src/engine';
import { emptyLayout, extend, placesFor, type Layout, type Shape } from '../../src/layout';
import { firstRound } from '../support/games';

export const TABLES: Readonly<Record<string, Rules>> = {
  'Classic 2': presetRules('classic', 2),
  'Classic 4': presetRules('classic', 4),
  'Classic 6': presetRules('classic', 6),
  '2 v 2': presetRules('classic-2v2'),
  Partners: presetRules('partners'),
  'All Fives': presetRules('all-fives', 2),
  Cuban: presetRules('cuban'),
};

/** `bots`: seat 0 picks moves and places at random against medium bots. `random`: the others move at random too. */
export type Play = 'bots' | 'random';

export interface Step {
  readonly round: Round;
  readonly before: Layout;
  readonly layout: Layout;
  /** Null after a draw or a pass. */
  readonly placement: Placement | null;
  /** The legal moves of the tile that seat 0 has just played; empty after any other move. */
  readonly choices: readonly Placement[];
}

/** Each position of a seeded round with its table. `lay` lets a benchmark time the layout. */
export function* laidRound(rules: Rules, seed: number, shape: Shape, play: Play, lay = extend): Generator<Step> {
  const random = seededRandom('laid round', seed);
  let round = firstRound(rules, `layout ${seed}`);
  let layout = emptyLayout(rules, shape);
  while (!round.result) {
    const before = layout;
    const legal = legalMoves(round);
    const isBot = round.turn !== 0 && play === 'bots';
    let move = isBot ? heuristicMove(seatView(round), 'medium', seed) : pick(legal, random);
    let choices: Placement[] = [];
    if (isPlacement(move) && round.turn === 0) {
      const { tile } = move;
      choices = legal.filter(isPlacement).filter((other) => other.tile === tile);
      move = pick(placesFor(layout, choices), random).move;
    }
    const placement = isPlacement(move) ? move : null;
    if (placement) layout = lay(layout, placement);
    round = applyMove(round, move);
    yield { round, before, layout, placement, choices };
  }
}

/** Four hands of ten, less one tile in each of the three that do not go out, is 37. This leaves a margin. */
const LONGEST_LINE = 40;

/**
 * A seeded line of 40 double-nine tiles, longer than play ever makes it. By its seed it grows at both ends, at one end
 * only, or with as few doubles as it can, which makes it longest.
 */
export function longLine(seed: number): Chain {
  const random = seededRandom('long line', seed);
  const style = (['both ends', 'one end', 'few doubles'] as const)[seed % 3];
  for (;;) {
    const [lead, ...stock] = shuffled(DOUBLE_NINE.tiles, random);
    const chain: Placement[] = [{ kind: 'lead', tile: lead! }];
    while (chain.length < LONGEST_LINE) {
      const ends = openEnds(chain, 'line').slice(style === 'one end' ? -1 : 0);
      const joins = stock.flatMap((tile) => joinsOf(tile, ends));
      const plain = joins.filter(({ tile }) => !isDouble(tile));
      if (joins.length === 0) break;
      const join = pick(style === 'few doubles' && plain.length > 0 ? plain : joins, random);
      chain.push(join);
      stock.splice(stock.indexOf(join.tile), 1);
    }
    if (chain.length === LONGEST_LINE) return chain;
  }
}
