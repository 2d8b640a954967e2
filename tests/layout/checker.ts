/**
 * The rules of laying, checked on the drawn rectangles alone. It shares no logic with the layout: it paints grid
 * squares, and finds room by trying every rectangle near an end.
 */
import { setOf, type Chain, type Pip, type Tile } from '../../src/engine';
import type { ChainRules, LaidTile, Point, Rect } from '../../src/layout';

export interface Breach {
  readonly rule: 1 | 2 | 3 | 4 | 5 | 'tile' | 'bridge' | 'swastika';
  readonly tile: string;
}

type Painted = Map<number, LaidTile>;

const isDouble = (laid: LaidTile) => laid.first === laid.second;
const liesFlat = (rect: Rect) => rect.width > rect.height;
const middle = (rect: Rect): Point => ({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 });
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
const isStep = (step: Point, length: number) => step.x * step.y === 0 && Math.abs(step.x + step.y) === length;
const cross = (a: Point, b: Point) => a.x * b.y - a.y * b.x;
const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;
const square = (x: number, y: number) => x * 10_000 + y;

/** The middles of the half that shows `pip`, and of the other half. */
function halves(laid: LaidTile, pip: number): [Point, Point] {
  const first = { x: laid.x + 1, y: laid.y + 1 };
  const second = { x: laid.x + laid.width - 1, y: laid.y + laid.height - 1 };
  return laid.first === pip ? [first, second] : [second, first];
}

/** Rules 1 to 3, for a tile that should touch `target` with `pip`. */
function joinBreach(laid: LaidTile, target: LaidTile, pip: number): 1 | 2 | 3 | null {
  const [open, closed] = halves(target, pip);
  const outward = minus(open, closed);
  if (isDouble(laid)) {
    const step = minus(middle(laid), open);
    return step.x === outward.x && step.y === outward.y && liesFlat(laid) !== liesFlat(target) ? null : 3;
  }
  const isJoinedBy = (near: Point, far: Point) => {
    const along = minus(far, near);
    const step = minus(near, isDouble(target) ? middle(target) : open);
    const pointsAway = cross(step, along) === 0 && dot(step, along) > 0;
    if (isDouble(target)) return pointsAway && isStep(step, liesFlat(laid) === liesFlat(target) ? 3 : 2);
    if (!isStep(step, 2) || dot(step, outward) < 0) return false;
    return pointsAway || (dot(step, outward) > 0 && dot(along, outward) === 0);
  };
  const [near, far] = halves(laid, pip);
  if (isJoinedBy(near, far)) return null;
  return isJoinedBy(far, near) || isStep(minus(near, closed), 2) ? 1 : 2;
}

/** Every way in which rules 1 to 3 let `tile` join `target`. */
export function* joinings(tile: Tile, target: LaidTile, pip: number): Generator<LaidTile> {
  const [a, b] = tile.split('-').map(Number) as [Pip, Pip];
  for (let x = target.x - 4; x <= target.x + 4; x++) {
    for (let y = target.y - 4; y <= target.y + 4; y++) {
      for (const width of [2, 4]) {
        for (const first of a === b ? [a] : [a, b]) {
          const laid = { tile, x, y, width, height: 6 - width, first, second: first === a ? b : a };
          if (!joinBreach(laid, target, pip)) yield laid;
        }
      }
    }
  }
}

/** The tiles under a rectangle or along its edges. */
function touching(rect: Rect, painted: Painted): Set<LaidTile> {
  const found = new Set<LaidTile>();
  for (let x = rect.x - 1; x <= rect.x + rect.width; x++) {
    for (let y = rect.y - 1; y <= rect.y + rect.height; y++) {
      const isCorner = (x < rect.x || x === rect.x + rect.width) && (y < rect.y || y === rect.y + rect.height);
      const other = painted.get(square(x, y));
      if (other && !isCorner) found.add(other);
    }
  }
  return found;
}

function paint(laid: LaidTile, painted: Painted): boolean {
  const before = painted.size;
  for (let x = 0; x < laid.width; x++) {
    for (let y = 0; y < laid.height; y++) painted.set(square(laid.x + x, laid.y + y), laid);
  }
  return painted.size === before + 8;
}

const holds = (rect: Rect, { x, y }: Point) =>
  x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;

function isClearBridge(laid: LaidTile, target: LaidTile, tiles: readonly LaidTile[]): boolean {
  const line = laid.bridge!;
  const crossesNothing = line.slice(1).every((to, index) => {
    const from = line[index]!;
    const steps = 2 * Math.hypot(to.x - from.x, to.y - from.y);
    return Array.from({ length: steps - 1 }, (_, step) => (step + 1) / steps).every((part) => {
      const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
      return !tiles.some((other) => holds(other, point));
    });
  });
  return holds(target, line[0]!) && holds(laid, line.at(-1)!) && crossesNothing;
}

/** A bridged tile, slid back along its bridge. */
function closedUp(laid: LaidTile): LaidTile {
  const slide = laid.bridge ? minus(laid.bridge[0]!, laid.bridge.at(-1)!) : { x: 0, y: 0 };
  return { ...laid, x: laid.x + slide.x, y: laid.y + slide.y };
}

class Table {
  readonly painted: Painted = new Map();
  readonly joins = new Map<LaidTile, { other: LaidTile; pip: number }[]>();

  constructor(
    readonly tiles: readonly LaidTile[],
    readonly rules: ChainRules,
  ) {
    for (const laid of tiles) this.joins.set(laid, []);
  }

  openPips(laid: LaidTile): number[] {
    const joins = this.joins.get(laid)!;
    if (!isDouble(laid)) return [laid.first, laid.second].filter((pip) => !joins.some((join) => join.pip === pip));
    return joins.length < (this.mayUseShortEnds(laid) ? 4 : 2) ? [laid.first] : [];
  }

  mayUseShortEnds(double: LaidTile): boolean {
    if (this.rules.doubles !== 'spinner') return this.rules.doubles === 'branch';
    return double === this.tiles.find(isDouble) && this.joins.get(double)!.length >= 2;
  }

  isBarredEnd(laid: LaidTile, target: LaidTile): boolean {
    return isDouble(target) && liesFlat(laid) === liesFlat(target) && !this.mayUseShortEnds(target);
  }

  hasRoom(target: LaidTile, pip: number): boolean {
    const unplayed = setOf(this.rules).tiles.filter(
      (tile) => tile.includes(`${pip}`) && !this.tiles.some((laid) => laid.tile === tile),
    );
    const fits = (laid: LaidTile) =>
      !this.isBarredEnd(laid, target) && [...touching(laid, this.painted)].every((other) => other === target);
    for (const tile of unplayed) for (const laid of joinings(tile, target, pip)) if (fits(laid)) return true;
    return unplayed.length === 0;
  }

  /** Which way round an arm first leaves the straight line out of its double: 1, -1, or 0 for neither. */
  bendOf(double: LaidTile, first: LaidTile): number {
    const origin = middle(double);
    const out = minus(middle(first), origin);
    const offLine = (laid: LaidTile) => Math.sign(cross(out, minus(middle(laid), origin)));
    for (let [from, here] = [double, first]; ;) {
      const onward = this.joins.get(here)!.flatMap(({ other }) => (other === from ? [] : [other]));
      const straight = onward.find((laid) => offLine(laid) === 0);
      if (!straight) return onward.reduce((total, laid) => total + offLine(laid), 0);
      [from, here] = [here, straight];
    }
  }

  isSwastika(double: LaidTile): boolean {
    const bends = this.joins.get(double)!.map(({ other }) => this.bendOf(double, other));
    return [1, -1].some((way) => bends.filter((bend) => bend === way).length >= 3);
  }
}

/** Everything that is wrong with these tiles as a way of laying this chain. */
export function breaches(chain: Chain, rules: ChainRules, tiles: readonly LaidTile[]): Breach[] {
  const found: Breach[] = [];
  const table = new Table(tiles, rules);
  if (tiles.length !== chain.length) return [{ rule: 'tile', tile: 'count' }];

  chain.forEach((move, index) => {
    const laid = tiles[index]!;
    const report = (rule: Breach['rule'] | null) => rule && found.push({ rule, tile: move.tile });
    const face = `${Math.max(laid.first, laid.second)}-${Math.min(laid.first, laid.second)}`;
    const isWhole = laid.width * laid.height === 8 && laid.width + laid.height === 6;
    if (laid.tile !== move.tile || face !== move.tile || !isWhole) report('tile');

    const target = move.kind === 'join' ? tiles.find((other) => other.tile === move.target)! : null;
    const touchesOthers = [...touching(laid, table.painted)].some((other) => other !== target);
    if (!paint(laid, table.painted) || touchesOthers) report(4);
    if (move.kind === 'lead' || !target) return;

    report(table.isBarredEnd(laid, target) ? 2 : joinBreach(closedUp(laid), target, move.pip));
    if (laid.bridge && !isClearBridge(laid, target, tiles)) report('bridge');
    table.joins.get(laid)!.push({ other: target, pip: move.pip });
    table.joins.get(target)!.push({ other: laid, pip: move.pip });
  });

  for (const laid of tiles) {
    if (table.openPips(laid).some((pip) => !table.hasRoom(laid, pip))) found.push({ rule: 5, tile: laid.tile });
    if (isDouble(laid) && table.isSwastika(laid)) found.push({ rule: 'swastika', tile: laid.tile });
  }
  return found;
}
