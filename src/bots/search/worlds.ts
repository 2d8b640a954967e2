import { isPlacement, range, TILES, type Deal, type SeatView } from '../../engine';
import { knowledgeOf, type Knowledge } from '../knowledge';
import { ALL_TILES, tilesIn } from '../masks';
import { Board } from './board';
import type { Dice } from './dice';
import type { Play } from './ends';
import { ImpossibleView, Sampler } from './sampler';

/** A tile that another seat placed, and the round just before. */
export interface Decision {
  readonly board: Board;
  readonly play: Play;
  /** The slots that the seat had filled by then. */
  readonly slots: readonly number[];
}

/** A round that goes on is found within some tens of samples. This many blocked ones show that it is over. */
const MAX_TRIES = 20_000;

/** The positions that a seat may be in, one at a time. */
export class Worlds {
  readonly knowledge: Knowledge;
  /** The present position, with the hands and the pile of the last sample. */
  readonly board: Board;
  /** The last sample's tile in each slot, and from `pileStart` on its pile in drawing order. */
  readonly order: Uint8Array;
  readonly pileStart: number;
  readonly decisions: Decision[] = [];

  private readonly sampler: Sampler;
  readonly dice: Dice;
  private readonly owners: Uint8Array;
  private readonly onTurn: boolean;

  constructor(view: SeatView, dice: Dice) {
    this.knowledge = knowledgeOf(view);
    this.sampler = new Sampler(this.knowledge);
    this.dice = dice;
    this.order = this.sampler.order;
    this.owners = Uint8Array.from(this.knowledge.slots, ({ seat }) => seat);
    this.pileStart = this.owners.length;
    this.onTurn = view.legal.length > 0;
    this.board = new Board(view.rules, view.scores);
    this.draw(view.rules.players * view.rules.handSize);
    this.replay(view);
  }

  /** Moves on to a fresh sample. */
  next(): void {
    const { board } = this;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      this.draw(this.pileStart);
      // That the round goes on is a fact too: somebody can still place a tile.
      if (!this.onTurn || board.table === 0 || !board.isBlocked()) return;
    }
    throw new ImpossibleView('The round is blocked in every deal that fits the view.');
  }

  /** The hands and the pile as they are now in the last sample. */
  present(): Deal {
    return {
      hands: this.board.hands.map(tilesIn),
      pile: [...this.order.slice(this.pileStart)].map((at) => TILES[at]!),
    };
  }

  /** Samples a deal, and hands out the tiles of its first slots. */
  private draw(slots: number): void {
    this.sampler.sample(this.dice);
    const { board, order, owners } = this;
    const { hands } = board;
    let pile = ALL_TILES;
    for (let seat = 0; seat < hands.length; seat++) hands[seat] = 0;
    for (let slot = 0; slot < slots; slot++) {
      hands[owners[slot]!]! |= (1 << order[slot]!) & ~board.table;
      pile ^= 1 << order[slot]!;
    }
    board.pile = pile;
  }

  /** Any one deal will do to rebuild what all have seen. */
  private replay({ rules, history, seat: viewer, opening }: SeatView): void {
    const { board } = this;
    let filled = rules.players * rules.handSize;
    for (const { seat, move } of history) {
      board.turn = seat;
      if (isPlacement(move)) {
        const play = board.ends.playOf(move);
        const forced = move.kind === 'lead' && opening === 'top-tile';
        if (seat !== viewer && !forced && !board.hasDrawn) {
          const slots = range(filled).filter((slot) => this.owners[slot] === seat);
          this.decisions.push({ board: board.clone(), play, slots });
        }
        board.place(play);
      } else if (move.kind === 'draw') board.draw(this.order[filled++]!);
      else board.pass();
    }
    if (!this.onTurn) return;
    // This one deal may have blocked the round, though the true one has not.
    board.winners = 0;
    this.knowledge.points.forEach((points, side) => (board.points[side] = points));
    board.turn = viewer;
  }
}
