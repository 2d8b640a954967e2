import type { Knowledge } from '../knowledge';
import { ALL_TILES, countOf, firstOf, type TileMask } from '../masks';
import type { Board } from './board';
import { MAX_PLAYS, type Play } from './ends';
import { matchChance } from './outlook';

/** What counts as a small endgame. */
const MAX_HAND = 4;
const MAX_WORLDS = 2000;
/** Positions that the proof of one move may visit. */
const MAX_WORK = 12_000;

/** Every hand of tiles from `free` that can fill these holdings. Each holding admits all that the one before does. */
function handsFor(holdings: readonly TileMask[], free: TileMask): TileMask[] {
  const hands: TileMask[] = [];
  const extend = (hand: TileMask, rest: TileMask): void => {
    const missing = holdings.length - countOf(hand);
    if (missing === 0 && holdings.every((allowed, index) => countOf(hand & allowed) > index)) hands.push(hand);
    for (let left = rest; missing > 0 && countOf(left) >= missing; left &= left - 1) {
      extend(hand | (left & -left), left & (left - 1));
    }
  };
  extend(0, free & (holdings.at(-1) ?? 0));
  return hands;
}

function choices(from: number, taken: number): number {
  return taken === 0 ? 1 : (choices(from - 1, taken - 1) * from) / taken;
}

/** Every position that fits what is known, with the pile in no order. Null if there may be too many. */
export function listWorlds(present: Board, { holdings, possible }: Knowledge): Board[] | null {
  let deals: { hands: TileMask[]; free: TileMask }[] = [{ hands: [], free: ALL_TILES & ~present.table }];
  for (const [seat, holding] of holdings.entries()) {
    const bound = deals.reduce((sum, { free }) => sum + choices(countOf(free & possible[seat]!), holding.length), 0);
    if (bound > MAX_WORLDS) return null;
    deals = deals.flatMap(({ hands, free }) =>
      handsFor(holding, free).map((hand) => ({ hands: [...hands, hand], free: free & ~hand })),
    );
  }
  return deals.map(({ hands, free }) => {
    const world = present.clone();
    hands.forEach((hand, seat) => (world.hands[seat] = hand));
    world.pile = free;
    return world;
  });
}

const plays = new Int16Array(MAX_PLAYS);
const playsOf = (board: Board): Play[] => Array.from(plays.subarray(0, board.ends.list(board.playable(), plays)));

/**
 * Proves that a play wins the round in every world, however all the other seats play, a partner included. The seat's
 * later moves may depend on what it has seen by then, and on nothing else.
 */
class Proof {
  private work = 0;
  private readonly seat: number;

  constructor(seat: number) {
    this.seat = seat;
  }

  winsAfter(worlds: readonly Board[], play: Play): boolean {
    return this.wins(worlds.map((world) => this.step(world, (board) => board.place(play))));
  }

  private step(world: Board, move: (board: Board) => void): Board {
    this.work++;
    const board = world.clone();
    move(board);
    return board;
  }

  private isWon(board: Board): boolean {
    const side = board.sideOf(this.seat);
    return board.winners === 1 << side && matchChance(board, side) > 0;
  }

  private wins(worlds: readonly Board[]): boolean {
    if (this.work > MAX_WORK || worlds.some((world) => world.winners !== 0 && !this.isWon(world))) return false;
    const live = worlds.filter(({ winners }) => winners === 0);
    // After a double, who moves next can show something of a hand.
    return [...new Set(live.map(({ turn }) => turn))].every((turn) =>
      this.winsOnTurn(live.filter((world) => world.turn === turn)),
    );
  }

  private winsOnTurn(worlds: readonly Board[]): boolean {
    const stuck = worlds.filter((world) => world.playable() === 0);
    if (worlds[0]!.turn === this.seat) {
      return stuck.length > 0
        ? this.winsStuck(stuck)
        : playsOf(worlds[0]!).some((play) => this.winsAfter(worlds, play));
    }
    const byPlay = new Map<Play, Board[]>();
    for (const world of worlds) {
      for (const play of playsOf(world)) {
        if (!byPlay.get(play)?.push(world)) byPlay.set(play, [world]);
      }
    }
    return [...byPlay].every(([play, able]) => this.winsAfter(able, play)) && (!stuck[0] || this.winsStuck(stuck));
  }

  private winsStuck(worlds: readonly Board[]): boolean {
    const { turn, rules } = worlds[0]!;
    if (!worlds[0]!.mayDraw()) return this.wins(worlds.map((world) => this.step(world, (board) => board.pass())));
    const isSeen = turn === this.seat || rules.openHands;
    const bySight = new Map<number, Map<string, Board>>();
    for (const world of worlds) {
      for (let pile = world.pile; pile && this.work <= MAX_WORK; pile &= pile - 1) {
        const drawn = this.step(world, (board) => board.draw(firstOf(pile)));
        const sight = isSeen ? firstOf(pile) : 0;
        bySight.set(sight, (bySight.get(sight) ?? new Map<string, Board>()).set(drawn.hands.join(), drawn));
      }
    }
    return this.work <= MAX_WORK && [...bySight.values()].every((alike) => this.wins([...alike.values()]));
  }
}

export const isSmallEndgame = (board: Board): boolean => countOf(board.hands[board.turn]!) <= MAX_HAND;

/** Whether this play of the seat on turn is sure to win the round, without losing the match by it. */
export const isCertainWin = (worlds: readonly Board[], play: Play): boolean =>
  new Proof(worlds[0]!.turn).winsAfter(worlds, play);
