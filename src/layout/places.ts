import { at, sum, withoutSuffix, type Placement } from '../engine';
import { suffixOf } from './attachments';
import { extend } from './extend';
import { gapX, gapY, type Rect } from './geometry';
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

/** A place without room is only a sign, so it may be shown a little aside, the nearest shifts first. */
const NUDGES = [0, 1, -1, 2, -2, 3, -3, 4, -4];
const SHIFTS = NUDGES.flatMap((x) => NUDGES.map((y) => ({ x, y }))).sort(
  (a, b) => a.x * a.x + a.y * a.y - (b.x * b.x + b.y * b.y),
);

const coveredArea = (place: Rect, others: readonly Rect[]): number =>
  sum(others.map((other) => Math.min(0, gapX(place, other)) * Math.min(0, gapY(place, other))));

function offersFor(layout: Layout, given: Placement): Offer[] {
  const move = withoutSuffix(given) as Placement;
  const { all, withRoom } = optionsFor(layout, move);
  if (withRoom.length > 1 && layout.pieces[at(withRoom, 0).node.parent]?.double) {
    return withRoom.map((piece) => ({ move, choices: [piece], kind: 'side' }));
  }
  if (withRoom.length > 0) return [{ move, choices: withRoom, kind: 'end' }];

  const next = extend(layout, move);
  if (!next.rearranged) return [{ move, choices: next.pieces.slice(-1), kind: 'end' }];
  return [{ move, choices: SHIFTS.flatMap((by) => all.map((piece) => shifted(piece, by))), kind: 'full' }];
}

function leastCovered(choices: readonly Piece[], taken: readonly Rect[]): Piece {
  const clear = choices.find((piece) => coveredArea(piece, taken) === 0);
  return clear ?? choices.reduce((a, b) => (coveredArea(b, taken) < coveredArea(a, taken) ? b : a));
}

/** Where one tile can go, given its legal moves: in their order, and for each the suggested place first. */
export function placesFor(layout: Layout, moves: readonly Placement[]): Place[] {
  const offers = moves.flatMap((move) => offersFor(layout, move));
  const taken: Rect[] = [...layout.pieces];
  const places: Place[] = [];
  // The places with least freedom go first, and the others keep clear of them.
  for (const offer of offers.toSorted((a, b) => a.choices.length - b.choices.length)) {
    const { move, choices, kind } = offer;
    const piece = leastCovered(choices, taken);
    const steered = kind === 'side' || (kind === 'end' && piece !== choices[0]);
    taken.push(piece);
    places[offers.indexOf(offer)] = {
      ...laidTile(piece),
      move: steered ? { ...move, suffix: suffixOf(piece.attachment) } : move,
      makesRoom: kind === 'full',
    };
  }
  return places;
}
