import { tileIndex, tileOf, type Rules, type Seat } from '../../engine';
import { countNumbers, EVERY_NUMBER, TileSet, type Numbers } from '../../engine/tile-set';
import { emptyBoard, type Board } from '../search/board';
import { coveredBy, Ends, tileOfPlay, type Play } from '../search/ends';
import { WEIGHT } from '../search/tables';
import { MAX_FEATURES } from './layout';
import { TrackedBoard } from './tracked-board';
import { NUMBERS, type Trail } from './trail';

export const TILES = 28;

/** A count as one of this many levels, of which the last stands for all higher counts too. */
export const level = (count: number, levels: number): number => (count < levels ? count : levels - 1);

/** Which of a game's two tables this is. */
export const tableOf = ({ rules }: Board): number => Number(rules.block === 'lightest-hand');

const DOUBLE_BLANK = tileIndex(tileOf(0, 0));

/** How many values `finishOf` has. */
export const FINISHES = 4 * 2 * 3 * 2;

/**
 * Describes a choice to a network, as lists of features: one that all the plays share, and one for each play.
 * Features come in groups. Every list goes through the same groups in the same order, which gives each its numbers.
 * Any change to them calls for training afresh.
 */
export abstract class Features {
  abstract readonly outputs: number;
  protected readonly players: number;
  protected readonly isDuel: boolean;
  /** How many levels a number's open ends have. */
  protected readonly endLevels: number;

  // These describe the play that is being written.
  protected readonly after: Ends;
  protected readonly kept = new TileSet();
  protected covered = 0;
  protected shown = 0;
  /** Scratch space for a list of tiles. */
  protected readonly listed = new Uint8Array(TILES);

  private readonly rules: Rules;
  private list: Int32Array = new Int32Array(0);
  private next = 0;
  private group = 0;
  private firstPlayGroup = 0;

  constructor(rules: Rules) {
    this.rules = rules;
    this.players = rules.players;
    this.isDuel = rules.players === 2;
    this.endLevels = rules.doubles === 'line' ? 3 : 4;
    this.after = new Ends(rules);
  }

  /** How many features there are, as found by describing a position. */
  get count(): number {
    const position = new TrackedBoard(emptyBoard(this.rules, 0, [0, 0]));
    this.writeShared(position, new Int32Array(2 * (1 + MAX_FEATURES)), 0);
    this.writePlay(position, 0, 1 + MAX_FEATURES);
    return this.group;
  }

  /** Writes the length of the list at `start`, and the list after it. */
  writeShared(position: TrackedBoard, list: Int32Array, start: number): void {
    this.list = list;
    this.next = start + 1;
    this.group = 0;
    this.describeTable(position);
    this.describeShared(position);
    list[start] = this.next - start - 1;
    this.firstPlayGroup = this.group;
  }

  /** Follows `writeShared` for the same position. */
  writePlay(position: TrackedBoard, play: Play, start: number): void {
    const { board } = position;
    const tile = tileOfPlay(play);
    this.next = start + 1;
    this.group = this.firstPlayGroup;
    this.after.follow(board.ends, play);
    this.kept.copy(board.hands[board.turn]!).delete(tile);
    this.covered = coveredBy(play);
    this.shown = WEIGHT[tile]! - this.covered;
    this.oneOf(NUMBERS * NUMBERS, this.covered * NUMBERS + this.shown);
    this.describePlay(position);
    // These come last, so that a game with prizes can start from the weights of one without.
    if (this.rules.roundPrizes) this.describePrizes(position);
    this.list[start] = this.next - start - 1;
  }

  protected abstract describeShared(position: TrackedBoard): void;

  protected abstract describePlay(position: TrackedBoard): void;

  protected abstract describeFinishes(board: Board): void;

  /** 1 if one of these tiles shows both numbers that are open after the play. */
  protected fitsBothEnds(tiles: TileSet): number {
    const { open } = this.after;
    const first = open & -open;
    return tiles.countFitting(first) + tiles.countFitting(open ^ first) - tiles.countFitting(open);
  }

  /** How near a hand is to going out with a bonus, after the play. */
  protected finishOf(hand: TileSet): number {
    const size = level(Math.max(0, hand.size - 1), 4);
    return (
      ((size * 2 + Number(hand.has(DOUBLE_BLANK))) * 3 + level(countNumbers(hand.doubles()), 3)) * 2 +
      this.fitsBothEnds(hand)
    );
  }

  /** Lists a feature of the present group. */
  protected add(feature: number): void {
    this.list[this.next++] = this.group + feature;
  }

  protected endGroup(size: number): void {
    this.group += size;
  }

  /** A group of which just one feature holds. */
  protected oneOf(size: number, feature: number): void {
    this.add(feature);
    this.endGroup(size);
  }

  /** A group with a feature for each tile. */
  protected tilesOf(tiles: TileSet): void {
    const count = tiles.listFitting(EVERY_NUMBER, this.listed);
    for (let index = 0; index < count; index++) this.add(this.listed[index]!);
    this.endGroup(TILES);
  }

  /** The seat that moves this many turns after another. */
  protected seatAt(turn: Seat, offset: number): Seat {
    return turn + offset < this.players ? turn + offset : turn + offset - this.players;
  }

  /** The tiles of a hand that would not fit even after one more play of its own. */
  protected stranded(hand: TileSet, size: number, open: Numbers): number {
    return size - hand.countFitting(open | hand.numbersOfFitting(open));
  }

  private describePrizes({ board }: TrackedBoard): void {
    this.oneOf(6, board.rules.roundPrizes ? level(board.round, 5) : 5);
    this.describeFinishes(board);
  }

  /** What both networks are told: the mover's hand, the sizes, the scoring, and what each seat has done. */
  private describeTable({ board, trail }: TrackedBoard): void {
    const { turn, sizes } = board;
    this.tilesOf(board.hands[turn]!);
    this.oneOf(6, 2 * level(board.laid, 3) + tableOf(board));
    if (this.isDuel) this.oneOf(15, level(board.pile.size, 15));
    for (let offset = 0; offset < this.players; offset++) {
      const seat = this.seatAt(turn, offset);
      const levels = this.isDuel ? 12 : 8;
      if (offset > 0) this.oneOf(levels * levels, level(sizes[turn]!, levels) * levels + level(sizes[seat]!, levels));
      this.describeTrail(trail, seat);
    }
  }

  private describeTrail(trail: Trail, seat: Seat): void {
    for (let pip = 0; pip < NUMBERS; pip++) {
      const habits = level(trail.passedOver(seat, pip), 3) * 3 + level(trail.shown(seat, pip), 3);
      const code = habits * 2 + level(trail.covered(seat, pip), 2);
      if (trail.mayHold(seat, pip) === 0) this.add(0);
      else if (code > 0) this.add(code);
      this.endGroup(18);
    }
  }
}
