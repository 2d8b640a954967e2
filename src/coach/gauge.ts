import { analyse } from '../bots';
import {
  at,
  HUMAN,
  isPlacement,
  moveKey,
  rewind,
  seatView,
  sum,
  type Move,
  type Round,
  type SeatView,
} from '../engine';
import type { Gauge } from './level';
import { toTenths } from './unit';

/**
 * A short search, taken at its word. A verdict looks twice and forgives what is too close to call, which is fair to one
 * move. Over hundreds of choices the errors even out, and the small losses tell strong players apart.
 */
const PLAYOUTS = 400;

/** Null where all moves come to the same. */
function gaugeChoice(view: SeatView, played: Move): Gauge | null {
  if (view.legal.length === 1 || !isPlacement(played)) return null;
  const options = analyse(view, 0, PLAYOUTS);
  const losses = options.map(({ points }) => at(options, 0).points - points);
  if (losses.every((loss) => toTenths(loss) === 0)) return null;
  const loss = at(
    losses,
    options.findIndex(({ move }) => moveKey(move) === moveKey(played)),
  );
  return { choices: 1, loss, stake: sum(losses) / losses.length };
}

export function gaugeRound(round: Round): Gauge {
  const choices = round.history.flatMap(
    ({ seat, move }, index) => (seat === HUMAN && gaugeChoice(seatView(rewind(round, index)), move)) || [],
  );
  const total = (key: keyof Gauge): number => toTenths(sum(choices.map((choice) => choice[key])));
  return { choices: choices.length, loss: total('loss'), stake: total('stake') };
}
