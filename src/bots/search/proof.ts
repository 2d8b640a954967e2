import { range } from '../../engine';
import { TileSet, type ReadonlyTileSet } from '../../engine/tile-set';
import type { Board } from './board';
import { MAX_PLAYS, tileOfPlay, type Play } from './ends';
import type { Goal } from './goal';
import type { Worlds } from './worlds';

/** What counts as a small endgame. */
const MAX_HAND = 4;
const MAX_WORLDS = 2000;
/** Positions that the proof of one move may visit. */
const MAX_WORK = 12_000;
const FEW_WORLDS = 12;
/** A draw from a larger pile has too many outcomes to follow, so a line that allows one proves nothing. */
const MAX_PILE = 5;

/** Every hand of tiles from `free` that can fill these holdings. Each holding admits all that the one before does. */
function handsFor(holdings: readonly ReadonlyTileSet[], free: ReadonlyTileSet): TileSet[] {
  const tiles = free.intersection(holdings.at(-1) ?? free).indexes();
  const hands: TileSet[] = [];
  const hand = new TileSet();
  const extend = (from: number, missing: number): void => {
    if (missing === 0 && holdings.every((allowed, index) => hand.countShared(allowed) > index))
      hands.push(hand.clone());
    for (let next = from; missing > 0 && next + missing <= tiles.length; next++) {
      hand.add(tiles[next]!);
      extend(next + 1, missing - 1);
      hand.delete(tiles[next]!);
    }
  };
  extend(0, holdings.length);
  return hands;
}

function choices(from: number, taken: number): number {
  return taken === 0 ? 1 : (choices(from - 1, taken - 1) * from) / taken;
}

function isSmall({ board, knowledge: { holdings, possible } }: Worlds): boolean {
  let free = board.held.size + board.pile.size - board.sizes[board.turn]!;
  let worlds = 1;
  for (const [seat, { length }] of holdings.entries()) {
    if (seat === board.turn) continue;
    worlds *= choices(Math.min(free, possible[seat]!.size), length);
    free -= length;
  }
  return worlds <= MAX_WORLDS && board.sizes[board.turn]! <= MAX_HAND;
}

/** Every position that fits what is known, with the pile in no order. */
function listWorlds({ board: present, knowledge }: Worlds): Board[] {
  let deals: { hands: TileSet[]; free: TileSet }[] = [{ hands: [], free: present.held.union(present.pile) }];
  for (const holding of knowledge.holdings) {
    deals = deals.flatMap(({ hands, free }) =>
      handsFor(holding, free).map((hand) => ({ hands: [...hands, hand], free: free.difference(hand) })),
    );
  }
  return deals.map(({ hands }) => {
    const world = present.clone();
    world.setHands(hands);
    return world;
  });
}

/**
 * Proves that a play wins the round in every world, however all the other seats play, a partner included. The seat's
 * later moves may depend on what it has seen by then, and on nothing else.
 */
class Proof {
  private work = 0;
  private readonly seat: number;
  private readonly goal: Goal;
  private readonly plays = new Int16Array(MAX_PLAYS);
  /** A pool of boards, used as a stack. The first `lent` are in use by the line being searched. */
  private readonly spare: Board[] = [];
  private lent = 0;

  constructor(seat: number, goal: Goal) {
    this.goal = goal;
    this.seat = seat;
  }

  holds(worlds: readonly Board[], play: Play): boolean {
    this.work = 0;
    return this.winsAfter(worlds, (board) => board.place(play));
  }

  private winsAfter(worlds: readonly Board[], move: (board: Board) => void): boolean {
    const { lent } = this;
    const after = worlds.map((world) => this.borrow(world));
    after.forEach(move);
    const wins = this.wins(after);
    this.lent = lent;
    return wins;
  }

  private borrow(world: Board): Board {
    this.work++;
    return (this.spare[this.lent++] ??= world.clone()).copy(world);
  }

  private isWon(board: Board): boolean {
    return board.winners === 1 << this.goal.side && this.goal.matchChance(board) > 0;
  }

  private wins(worlds: readonly Board[]): boolean {
    if (this.work > MAX_WORK || worlds.some((world) => world.winners !== 0 && !this.isWon(world))) return false;
    const live = worlds.filter(({ winners }) => winners === 0);
    const turn = live[0]?.turn;
    if (live.every((world) => world.turn === turn)) return live.length === 0 || this.winsOnTurn(live);
    // After a double, who moves next can show something of a hand.
    return [true, false].every((same) => this.winsOnTurn(live.filter((world) => (world.turn === turn) === same)));
  }

  private winsOnTurn(worlds: readonly Board[]): boolean {
    const stuck = worlds.filter((world) => !world.canPlace());
    if (stuck.length > 0 && !this.winsStuck(stuck)) return false;
    if (stuck.length === worlds.length) return true;
    const { turn, ends } = worlds[0]!;
    const tiles = worlds.reduce((all, { hands }) => all.addAll(hands[turn]!), new TileSet());
    const options: Play[] = [];
    for (let count = ends.list(tiles, this.plays); count > 0; count--) options.push(this.plays[count - 1]!);
    const wins = (play: Play): boolean => {
      const able = worlds.filter(({ hands }) => hands[turn]!.has(tileOfPlay(play)));
      return this.winsAfter(able, (board) => board.place(play));
    };
    return turn === this.seat ? options.some(wins) : options.every(wins);
  }

  private winsStuck(worlds: readonly Board[]): boolean {
    const { turn, rules } = worlds[0]!;
    if (!worlds[0]!.mayDraw()) return this.winsAfter(worlds, (board) => board.pass());
    if (worlds[0]!.pile.size > MAX_PILE) return false;
    const isSeen = turn === this.seat || rules.openHands;
    const bySight = new Map<number, Map<string, Board>>();
    for (const world of worlds) {
      for (const tile of world.pile.indexes()) {
        if (this.work > MAX_WORK) return false;
        const drawn = this.borrow(world);
        drawn.draw(tile);
        const sight = isSeen ? tile : 0;
        bySight.set(
          sight,
          (bySight.get(sight) ?? new Map<string, Board>()).set(drawn.hands.map((hand) => hand.key()).join(), drawn),
        );
      }
    }
    return this.work <= MAX_WORK && [...bySight.values()].every((alike) => this.wins([...alike.values()]));
  }
}

/** The plays that are sure to win the round, without losing the match by it. None unless the endgame is small. */
export function certainWins(worlds: Worlds, options: readonly Play[]): Play[] {
  if (!worlds.board.canPlace() || !isSmall(worlds)) return [];
  const proof = new Proof(worlds.board.turn, worlds.goal);
  // Most plays already fail in a few sampled worlds, which is far quicker to find.
  const few = range(FEW_WORLDS).map(() => {
    worlds.next();
    return worlds.board.clone();
  });
  const hopeful = options.filter((play) => proof.holds(few, play));
  const all = hopeful.length > 0 ? listWorlds(worlds) : [];
  return hopeful.filter((play) => proof.holds(all, play));
}
