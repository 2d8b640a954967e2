import { Evaluator } from '../../src/bots/master/evaluator';
import type { Model } from '../../src/bots/master/model';
import { MAX_PLAYS } from '../../src/bots/search/ends';
import { FastRandom } from '../../src/bots/search/fast-random';
import { tunedPolicy } from '../../src/bots/search/search';
import type { Rules } from '../../src/engine';
import { Dealer } from './dealer';

/** A quick measure of learning: the points a round that the actor alone gains on the policy of `expert`'s playouts. */
export function edgeOverPolicy(model: Model, frames: number, rules: Rules, rounds: number): number {
  const evaluator = new Evaluator(model, frames);
  const dealer = new Dealer(rules);
  const { position, order } = dealer;
  const { board } = position;
  const policy = tunedPolicy(rules);
  const random = new FastRandom('master curve');
  const plays = new Int16Array(MAX_PLAYS);
  let total = 0;
  for (let round = 0; round < rounds; round++) {
    dealer.deal(random);
    dealer.leadTopTile();
    for (position.skipToPlacement(order); board.winners === 0; position.skipToPlacement(order)) {
      const isActors = board.sideOf(board.turn) === 0;
      position.place(isActors ? evaluator.choose(position) : policy.choose(board, plays, board.listPlays(plays)));
    }
    total += board.edgeOf(0);
  }
  return total / rounds;
}
