import { heuristicMove } from '../../src/bots/heuristic';
import {
  applyMove,
  isPlacement,
  legalMoves,
  pick,
  presetRules,
  seatView,
  seededRandom,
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
