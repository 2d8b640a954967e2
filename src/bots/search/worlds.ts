import { isPlacement, range, tileIndex, VOID_DOUBLES, type Deal, type SeatView } from '../../engine';
import { numbersOf, tileAt, TileSet, type Numbers, type ReadonlyTileSet } from '../../engine/tile-set';
import { deduce, type Deductions } from '../deductions';
import { openedBy, partnerOf, showsNumber } from '../partner/customs';
import { dealOwners, emptyBoard, type Board } from './board';
import type { Play } from './ends';
import type { FastRandom } from './fast-random';
import { Goal } from './goal';
import { ImpossibleView, Sampler } from './sampler';
import { HIGH, LOW } from './tables';

/** A tile that another seat placed, and the round just before. */
export interface Decision {
  readonly board: Board;
  readonly table: ReadonlyTileSet;
  readonly play: Play;
  /** The slots that the seat had filled by then. */
  readonly slots: readonly number[];
  /** The seat is a person, and the viewer's partner. */
  readonly isPerson: boolean;
  /** The numbers that the seat had led or opened by then. */
  readonly shown: Numbers;
}

/** A round that goes on is found within some tens of samples. This many blocked ones show that it is over. */
const MAX_TRIES = 20_000;

/** A world is one way in which the hidden tiles may lie. This samples them for a seat's view, one at a time. */
export class Worlds {
  readonly knowledge: Deductions;
  /** The present position, with the hands and the pile of the last sample. */
  readonly board: Board;
  /** The last sample's tile in each slot, and from `pileStart` on its pile in drawing order. */
  readonly order: Uint8Array;
  readonly pileStart: number;
  /** What the viewing seat plays for. */
  readonly goal: Goal;
  readonly decisions: Decision[] = [];

  private readonly sampler: Sampler;
  readonly random: FastRandom;
  private readonly owners: Uint8Array;
  private readonly onTurn: boolean;

  constructor(view: SeatView, random: FastRandom) {
    this.knowledge = deduce(view);
    this.sampler = new Sampler(this.knowledge);
    this.random = random;
    this.order = this.sampler.order;
    this.owners = Uint8Array.from(this.knowledge.slots, ({ seat }) => seat);
    this.pileStart = this.owners.length;
    this.onTurn = view.legal.length > 0;
    this.board = emptyBoard(this.knowledge.round.rules, view.round, view.scores, view.carried);
    this.goal = new Goal(this.board, this.board.sideOf(view.seat));
    this.sample(dealOwners(view.rules));
    this.replay(view);
  }

  /** Moves on to a fresh sample. */
  next(): void {
    const { board } = this;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      this.sample(this.owners);
      if (board.rules.redeal && this.isVoid()) continue;
      // That the round goes on is a fact too: somebody can still place a tile.
      if (!this.onTurn || board.laid === 0 || !board.isBlocked()) return;
    }
    throw new ImpossibleView('Every deal that fits the view is void or blocked.');
  }

  /** The hands and the pile as they are now in the last sample. */
  present(): Deal {
    return {
      hands: this.board.hands.map((hand) => hand.tiles()),
      pile: [...this.order.slice(this.pileStart)].map(tileAt),
    };
  }

  /** The last sample gives some seat so many doubles that the tiles would have been dealt again. */
  private isVoid(): boolean {
    const { players, handSize } = this.board.rules;
    for (let seat = 0; seat < players; seat++) {
      let doubles = 0;
      for (let slot = seat * handSize; slot < (seat + 1) * handSize; slot++)
        if (HIGH[this.order[slot]!] === LOW[this.order[slot]!]) doubles++;
      if (doubles >= VOID_DOUBLES) return true;
    }
    return false;
  }

  private sample(owners: Uint8Array): void {
    this.sampler.sample(this.random);
    this.board.deal(this.order, owners);
  }

  /** Plays the history on the first sample. Any deal that fits the view gives the same ends, sizes and lacks. */
  private replay({ rules, history, seat: viewer, opening, partner }: SeatView): void {
    const { board } = this;
    const table = new TileSet();
    const shown = range(rules.players).fill(0);
    let filled = rules.players * rules.handSize;
    for (const { seat, move } of history) {
      board.turn = seat;
      if (isPlacement(move)) {
        const play = board.ends.playOf(move);
        const forced = move.kind === 'lead' && opening === 'top-tile';
        if (seat !== viewer && !forced && !board.hasDrawn) {
          const slots = range(filled).filter((slot) => this.owners[slot] === seat);
          const isPerson = partner === 'person' && seat === partnerOf(viewer);
          this.decisions.push({
            board: board.clone(),
            table: table.clone(),
            play,
            slots,
            isPerson,
            shown: shown[seat]!,
          });
        }
        if (showsNumber(move)) shown[seat]! |= numbersOf(openedBy(move));
        board.place(play);
        table.add(tileIndex(move.tile));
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
