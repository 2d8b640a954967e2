import { deduce } from '../bots/deductions';
import { shownBy } from '../bots/partner/customs';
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
  /** With teams, the other seats that have led or opened it, and may hold more. */
  readonly showing: readonly Seat[];
}

export function track(view: SeatView): Tracked[] {
  const { round, chain, unseen, lacks } = deduce(view);
  const { numbers, tiles } = setOf(view.rules);
  const others = range(view.rules.players).filter((seat) => seat !== view.seat);
  return numbers.map((pip) => {
    const withPip = (some: readonly Tile[]): Tile[] => some.filter((tile) => hasPip(tile, pip));
    const all = withPip(tiles).length;
    const out = withPip(chain.map(({ tile }) => tile)).length;
    const held = withPip(view.hand).length;
    const lacking = out + held < all ? others.filter((seat) => at(lacks, seat).includes(pip)) : [];
    const hasShown = (seat: Seat): boolean => shownBy(round, seat).includes(pip) && !at(lacks, seat).includes(pip);
    const showing = view.rules.teams ? others.filter(hasShown) : [];
    return { pip, all, out, held, unseen: withPip(unseen), lacking, showing };
  });
}
