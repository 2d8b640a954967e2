import { deduce } from '../bots/deductions';
import { at, hasPip, range, setOf, type Pip, type Seat, type SeatView, type Tile } from '../engine';

/** What a player with a perfect memory knows of one number. */
export interface Tracked {
  readonly pip: Pip;
  /** How many tiles of the set show it. */
  readonly all: number;
  /** How many of them are on the table, and in the seat's hand. */
  readonly out: number;
  readonly held: number;
  readonly unseen: readonly Tile[];
  /** The other seats that are certain to lack it, while another hand could still hold one. */
  readonly lacking: readonly Seat[];
}

export function track(view: SeatView): Tracked[] {
  const { chain, unseen, lacks } = deduce(view);
  const { numbers, tiles } = setOf(view.rules);
  const others = range(view.rules.players).filter((seat) => seat !== view.seat);
  return numbers.map((pip) => {
    const showing = (some: readonly Tile[]): Tile[] => some.filter((tile) => hasPip(tile, pip));
    const all = showing(tiles).length;
    const out = showing(chain.map(({ tile }) => tile)).length;
    const held = showing(view.hand).length;
    const lacking = out + held < all ? others.filter((seat) => at(lacks, seat).includes(pip)) : [];
    return { pip, all, out, held, unseen: showing(unseen), lacking };
  });
}
