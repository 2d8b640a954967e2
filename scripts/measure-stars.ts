import { chooseMove } from '../src/bots';
import { at, HUMAN, isPlacement, matchWinners, presetRules, range, type Move, type SeatView } from '../src/engine';
import { ANIMALS } from '../src/progress/animals';
import { playMatch } from './play-match';

/** Prints the share of Stars matches that a child wins against each animal by laying the first tile that fits. */

const MATCHES = 1000;

const firstThatFits = ({ hand, legal }: SeatView): Move =>
  hand.flatMap((tile) => legal.filter((move) => isPlacement(move) && move.tile === tile))[0] ?? at(legal, 0);

for (const animal of ANIMALS) {
  const won = range(MATCHES).filter((seed) => {
    const choose = (view: SeatView): Move =>
      view.seat === HUMAN ? firstThatFits(view) : chooseMove(view, animal, seed);
    return matchWinners(playMatch(presetRules('stars'), `child ${seed}`, choose))?.join() === String(HUMAN);
  });
  console.log(animal.padEnd(8), `${((100 * won.length) / MATCHES).toFixed(1)}%`);
}
