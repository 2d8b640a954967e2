import { TrackedBoard } from '../../src/bots/master/tracked-board';
import { dealOwners, emptyBoard } from '../../src/bots/search/board';
import type { FastRandom } from '../../src/bots/search/fast-random';
import { setOf, tileIndex, topTile, type Rules } from '../../src/engine';

/** Deals round after round onto one board. */
export class Dealer {
  readonly position: TrackedBoard;
  /** The hands one after another, and then the pile. */
  readonly order: Uint8Array;
  private readonly empty: TrackedBoard;
  private readonly owners: Uint8Array;

  constructor(rules: Rules, round = 0) {
    this.empty = new TrackedBoard(emptyBoard(rules, round, [0, 0]));
    this.position = this.empty.clone();
    this.order = Uint8Array.from(setOf(rules).tiles, tileIndex);
    this.owners = dealOwners(rules);
  }

  /** Seat 0 is to lead any tile. */
  deal(random: FastRandom): void {
    random.shuffle(this.order);
    this.position.copy(this.empty).board.deal(this.order, this.owners);
  }

  /** Has the holder of the top tile lead it instead. */
  leadTopTile(): void {
    const { board, trail } = this.position;
    const tile = topTile(board.held.tiles(), board.rules);
    const play = board.ends.playOf({ kind: 'lead', tile });
    board.turn = board.hands.findIndex((hand) => hand.has(tileIndex(tile)));
    trail.noteForcedLead(board.turn, play);
    board.place(play);
  }
}
