/** Hints, as data: the reasons that rule out every wrong way at this step, and then the move. */
import { at, hasPip, otherPip, type Pip, type Tile } from '../../engine';
import { isSameSquare } from './grid';
import { isSameWay, lineOf, moveOf, NONE, type Line, type Way } from './line';
import { markAt, stepOf, stuckOf, type Step } from './position';
import type { Mark, Trail, TrailMove } from './types';

/** Why a tile, or some places of a tile, must be wrong. "Fit" means by the rules, and with no mark covered wrongly. */
export type Why =
  // No tile that is left has its other number.
  | { readonly code: 'nothing-follows' }
  // By the numbers alone, `other` could never be laid after it.
  | { readonly code: 'strands'; readonly other: Tile }
  // By the numbers alone, the rest would not make one line.
  | { readonly code: 'no-chain' }
  | { readonly code: 'covers-mark'; readonly mark: Mark }
  | { readonly code: 'too-far'; readonly mark: Mark; readonly reach: number }
  // At most `more` tiles fit after it, which is fewer than are left. With `byMarks`, a mark may be what stops them.
  | { readonly code: 'runs-out'; readonly more: number; readonly byMarks: boolean }
  // No line of tiles that fit meets this mark.
  | { readonly code: 'cuts-off'; readonly mark: Mark }
  // However the line goes on, it is stuck once `within` more tiles are laid, or sooner.
  | { readonly code: 'gets-stuck'; readonly within: number };

export type Hint =
  // The laid tile at `index`, counting the first tile as 0, is the first that is not the solution's.
  | { readonly code: 'gone-wrong'; readonly index: number; readonly step: Step }
  // It has the open number, but no place.
  | { readonly code: 'no-room'; readonly tile: Tile }
  // With `anywhere`, the steps are all the places that the tile has.
  | (Why & { readonly tile: Tile; readonly steps: readonly Step[]; readonly anywhere: boolean })
  // There is one way to lay a tile at all.
  | { readonly code: 'forced' }
  | { readonly code: 'move'; readonly step: Step };

/** Whether the tiles make one line from this number, and which of them any line from it can come to. */
function chainsFrom(open: Pip, rack: readonly Tile[], reached: Set<Tile>): boolean {
  if (rack.length === 0) return true;
  return rack
    .filter((tile) => hasPip(tile, open))
    .some((tile) => {
      reached.add(tile);
      const rest = rack.filter((other) => other !== tile);
      return chainsFrom(otherPip(tile, open), rest, reached);
    });
}

function whyByNumbers(line: Line, { tile, outer }: Way): Why | null {
  const rest = line.rack().filter((other) => other !== tile);
  const reached = new Set<Tile>();
  if (chainsFrom(outer, rest, reached)) return null;
  if (reached.size === 0) return { code: 'nothing-follows' };
  const other = rest.find((each) => !reached.has(each));
  return other ? { code: 'strands', other } : { code: 'no-chain' };
}

/** Meets every line of tiles that fit, however hopeless, as each of its tiles is laid. */
function everyLine(line: Line, meet: () => void): void {
  for (const way of line.ways()) {
    if (line.spoiledBy(way) !== NONE) continue;
    line.lay(way);
    meet();
    everyLine(line, meet);
    line.takeBack();
  }
}

/** A line that ends within this many tiles is easier to see than a mark that it cannot get to. */
const SOON = 2;

/** The most tiles that can be laid after one of these ways before the page says that the line is stuck. */
const tilesUntilStuck = (line: Line, ways: readonly Way[]): number =>
  Math.max(...ways.map((way) => line.trying(way, () => (stuckOf(line) ? 0 : 1 + tilesUntilStuck(line, line.ways())))));

/** One reason that holds of all these ways, the plainest first. */
function whyByPlace(line: Line, ways: readonly Way[]): Why {
  const [first] = ways.map((way) => line.trying(way, () => stuckOf(line)));
  if (ways.length === 1 && first?.code === 'too-far') return { code: 'too-far', mark: first.mark, reach: first.reach };

  const unmet = new Set(line.marks.filter((mark) => !line.isCovered(mark)));
  const after = line.left - 1;
  let more = 0;
  const isSpoiling = (way: Way): boolean => line.spoiledBy(way) !== NONE;
  let byMarks = ways.some(isSpoiling);
  const meet = (): void => {
    byMarks ||= line.ways().some(isSpoiling);
    more = Math.max(more, after - line.left);
    unmet.delete(line.last.place.near);
    unmet.delete(line.last.place.far);
  };
  const sound = ways.filter((way) => !isSpoiling(way));
  const [way = at(ways, 0)] = sound;
  if (sound.length === 0 && ways.every((each) => line.spoiledBy(each) === line.spoiledBy(way))) {
    return { code: 'covers-mark', mark: markAt(line, line.spoiledBy(way)) };
  }
  if (sound.length === 0) return { code: 'gets-stuck', within: 0 };
  for (const each of sound) {
    line.trying(each, () => {
      meet();
      everyLine(line, meet);
    });
  }
  const [cutOff] = unmet;
  if (more < after && more <= SOON) return { code: 'runs-out', more, byMarks };
  if (cutOff !== undefined) return { code: 'cuts-off', mark: markAt(line, cutOff) };
  return { code: 'gets-stuck', within: tilesUntilStuck(line, ways) };
}

/** The places of the right tile that are wrong, with those that share a reason in one hint. */
function hintsOnPlaces(line: Line, ways: readonly Way[]): Hint[] {
  const groups = new Map<string, { why: Why; steps: Step[] }>();
  for (const way of ways) {
    const why = whyByPlace(line, [way]);
    const key = JSON.stringify(why);
    groups.set(key, { why, steps: [...(groups.get(key)?.steps ?? []), stepOf(line.grid, way)] });
  }
  return [...groups.values()].map(({ why, steps }) => ({ ...why, tile: at(steps, 0).tile, steps, anywhere: false }));
}

function hintOnTile(line: Line, tile: Tile): Hint {
  const ways = line.ways().filter((way) => way.tile === tile);
  if (!ways[0]) return { code: 'no-room', tile };
  const why = whyByNumbers(line, ways[0]) ?? whyByPlace(line, ways);
  return { ...why, tile, steps: ways.map((way) => stepOf(line.grid, way)), anywhere: true };
}

/** None for a trail that is solved. Otherwise the last is the move, or the tile to take back. */
export function hintsFor(trail: Trail, moves: readonly TrailMove[]): Hint[] {
  const line = lineOf(trail, moves);
  const solution = trail.solution.map(moveOf);
  const laid = line.laid.map((way) => stepOf(line.grid, way));
  const index = laid.findIndex(({ tile, to }, count) => {
    const right = solution[count - 1];
    return right && (tile !== right.tile || !isSameSquare(to, right.to));
  });
  if (index > 0) return [{ code: 'gone-wrong', index, step: at(laid, index) }];
  if (line.left === 0) return [];

  // Replayed on this line, so that its places can be compared with the others.
  const right = line.play(at(solution, laid.length - 1)) as Way;
  line.takeBack();
  const otherTiles = line.rack().filter((tile) => tile !== right.tile && hasPip(tile, right.inner));
  const otherPlaces = line.ways().filter((way) => way.tile === right.tile && !isSameWay(way, right));
  const reasons = [...otherTiles.map((tile) => hintOnTile(line, tile)), ...hintsOnPlaces(line, otherPlaces)];
  return [
    ...(reasons.length > 0 ? reasons : [{ code: 'forced' } as const]),
    { code: 'move', step: stepOf(line.grid, right) },
  ];
}
