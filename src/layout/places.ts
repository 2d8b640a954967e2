import { at, sum, withoutSuffix, type Placement } from '../engine';
import { extend } from './extend';
import { gapX, gapY, type Box } from './geometry';
import { optionsFor } from './options';
import { laidTile, shifted, type Piece } from './pieces';
import type { Layout, Place } from './types';

/** One place to show, and the pieces that it may be shown as, the best first. */
interface Offer {
  readonly move: Placement;
  readonly choices: readonly Piece[];
  /** `side`: one of several sides of a double. `end`: the one place of its move. `full`: that, but without room. */
  readonly kind: 'side' | 'end' | 'full';
}

const NUDGES = [0, 1, -1, 2, -2, 3, -3, 4, -4];
const SHIFTS = NUDGES.flatMap((x) => NUDGES.map((y) => ({ x, y }))).sort(
  (a, b) => a.x * a.x + a.y * a.y - (b.x * b.x + b.y * b.y),
);

const covered = (box: Box, others: readonly Box[]): number =>
  sum(others.map((other) => Math.min(0, gapX(box, other)) * Math.min(0, gapY(box, other))));

function offersFor(layout: Layout, given: Placement): Offer[] {
  const move = withoutSuffix(given) as Placement;
  const { all, sound } = optionsFor(layout, move);
  if (sound.length > 1 && layout.pieces[at(sound, 0).link.parent]?.double) {
    return sound.map((piece) => ({ move, choices: [piece], kind: 'side' }));
  }
  if (sound.length > 0) return [{ move, choices: sound, kind: 'end' }];

  const next = extend(layout, move);
  if (!next.relaid) return [{ move, choices: next.pieces.slice(-1), kind: 'end' }];
  return [{ move, choices: SHIFTS.flatMap((by) => all.map((piece) => shifted(piece, by))), kind: 'full' }];
}

function leastCovered(choices: readonly Piece[], taken: readonly Box[]): Piece {
  const clear = choices.find((piece) => covered(piece, taken) === 0);
  return clear ?? choices.reduce((a, b) => (covered(b, taken) < covered(a, taken) ? b : a));
}

/** Where one tile can go, given its legal moves: in their order, and for each the suggested place first. */
export function placesFor(layout: Layout, moves: readonly Placement[]): Place[] {
  const offers = moves.flatMap((move) => offersFor(layout, move));
  const taken: Box[] = [...layout.pieces];
  const places: Place[] = [];
  // The places with least freedom go first, and the others keep out of their way.
  for (const offer of offers.toSorted((a, b) => a.choices.length - b.choices.length)) {
    const { move, choices, kind } = offer;
    const piece = leastCovered(choices, taken);
    const steered = kind === 'side' || (kind === 'end' && piece !== choices[0]);
    taken.push(piece);
    places[offers.indexOf(offer)] = {
      ...laidTile(piece),
      move: steered ? { ...move, suffix: piece.way.name } : move,
      makesRoom: kind === 'full',
    };
  }
  return places;
}
