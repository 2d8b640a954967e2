import { describe, expect, it } from 'vitest';
import { isPlacement, legalMoves, presetRules, range } from '../../src/engine';
import { emptyLayout, extend, placesFor, type LaidTile } from '../../src/layout';
import {
  describe as describePosition,
  flipped,
  isDoubleAt,
  judge,
  readTileRect,
  readTileRects,
  rightPlaces,
  rotated,
  verdictsOn,
  type TileRect,
} from '../../src/puzzles/placement';
import { firstRound, randomPositions } from '../support/games';

const verdictOf = (table: string, tile: string) => judge(readTileRects(table), readTileRect(tile));

const PLAIN = '2|3@0,0';
const DOUBLE = '1|4@0,1 4/4@4,0';
/** The open 5 and the open 3 face the same hollow. */
const HOLLOW = '1|0@0,6 0|2@4,6 2/1@0,2 2|5@0,0 3/2@8,4';

const CASES: [table: string, tile: string, code: string, broken: number | null][] = [
  [PLAIN, '3|5@4,0', 'in-line', null],
  [PLAIN, '5|2@-4,0', 'in-line', null],
  [PLAIN, '3/5@4,0', 'corner', null],
  [PLAIN, '5/3@4,-2', 'corner', null],
  [PLAIN, '3/5@2,2', 'corner', null],
  [PLAIN, '5/3@2,-4', 'corner', null],
  [PLAIN, '3/3@4,-1', 'crosswise', null],
  [DOUBLE, '4|6@6,1', 'from-side', null],
  [DOUBLE, '4/6@4,4', 'from-end', null],
  [PLAIN, '5|3@4,0', 'mismatch', 1],
  [PLAIN, '5/3@4,0', 'mismatch', 1],
  [PLAIN, '6/6@4,-1', 'mismatch', 1],
  [PLAIN, '3|5@5,0', 'apart', 1],
  [PLAIN, '3|5@4,2', 'apart', 1],
  ['2|3@0,0 3|6@4,0', '3/5@2,2', 'taken', 1],
  [PLAIN, '3/5@4,-1', 'across', 2],
  [PLAIN, '3|5@4,1', 'shifted', 2],
  [PLAIN, '3/5@4,1', 'shifted', 2],
  [PLAIN, '3|5@2,2', 'alongside', 2],
  [DOUBLE, '4|6@6,0', 'off-middle', 2],
  [`${DOUBLE} 2/3@9,-2`, '4|6@6,3', 'off-middle', 2],
  [DOUBLE, '4/6@5,4', 'off-end', 2],
  [DOUBLE, '6|4@0,3', 'side-taken', 2],
  [DOUBLE, '4|6@4,4', 'not-away', 2],
  [DOUBLE, '4/6@6,0', 'not-away', 2],
  [PLAIN, '3|3@4,0', 'double-in-line', 3],
  [PLAIN, '3|3@4,1', 'double-lengthwise', 3],
  [PLAIN, '3/3@1,2', 'double-on-side', 3],
  [PLAIN, '3/3@4,0', 'double-off-centre', 3],
  [PLAIN, '3/3@2,2', 'double-corner', 3],
  [PLAIN, '3|3@2,2', 'double-alongside', 3],
  [PLAIN, '3|5@3,0', 'overlaps', 4],
  ['6|2@0,0 2/4@2,2', '6/5@0,2', 'touches', 4],
  [HOLLOW, '5/3@4,0', 'shuts', 5],
  ['2/0@6,4 3|0@2,6 6|2@4,2 5/3@0,4 2/5@0,0', '2|3@0,-2', 'shuts', 5],
];

const mirrored = (tile: TileRect): TileRect => {
  const moved = { ...tile, x: -tile.x - tile.width };
  return tile.width > tile.height ? flipped(moved) : moved;
};

const transposed = (tile: TileRect): TileRect => ({
  ...tile,
  x: tile.y,
  y: tile.x,
  width: tile.height,
  height: tile.width,
});

describe('the judge', () => {
  it.each(CASES)('on %s calls %s %s, however the table is turned', (table, tile, code, broken) => {
    let all = [readTileRect(tile), ...readTileRects(table)];
    for (const step of range(8)) {
      expect(judge(all.slice(1), all[0]!)).toMatchObject({ code, broken });
      all = all.map(step % 2 ? mirrored : transposed);
    }
  });

  it('lets the first tile lie anywhere', () => {
    expect(judge([], readTileRect('6/6@3,9')).broken).toBeNull();
  });

  it('lists every rule that a position breaks, and names the first', () => {
    const [table, tile] = [readTileRects(PLAIN), readTileRect('6|6@4,0')];
    expect(verdictsOn(table, tile).map(({ broken }) => broken)).toEqual([1, 3]);
    expect(judge(table, tile).broken).toBe(1);
  });

  it('points at the halves that differ, and at the end that is shut in', () => {
    expect(verdictOf(PLAIN, '5|3@4,0')).toMatchObject({ mine: { x: 4, pip: 5 }, theirs: { x: 2, pip: 3 } });
    expect(verdictOf(HOLLOW, '5/3@4,0')).toMatchObject({ end: { x: 4, y: 2, pip: 3 } });
  });

  it('asks no room for a number whose seven tiles are all down', () => {
    const elsewhere = '3|0@40,0 3|1@40,10 3|4@40,20 3|6@40,30';
    expect(verdictOf(`${HOLLOW} ${elsewhere}`, '5/3@4,0').code).toBe('shuts');
    expect(verdictOf(`${HOLLOW} ${elsewhere} 3|3@40,40`, '5/3@4,0').code).toBe('corner');
  });

  it('counts only the room that a tile still in play could use', () => {
    // The tile ahead leaves the 3 room for a corner, but not for its double.
    const table = '1|2@0,0 6/6@9,-1';
    const plains = '3|0@40,0 3|1@40,10 3|4@40,20 3|5@40,30';
    expect(verdictOf(`${table} ${plains}`, '2|3@4,0').code).toBe('in-line');
    expect(verdictOf(`${table} ${plains} 3|6@40,40`, '2|3@4,0').code).toBe('shuts');
  });

  it('is content with room at one side of a double', () => {
    const hemmedIn = '1|4@0,1 0/0@7,0 6|5@3,-4';
    expect(verdictOf(hemmedIn, '4/4@4,0').code).toBe('crosswise');
    expect(verdictOf(`${hemmedIn} 2|3@3,6`, '4/4@4,0').code).toBe('shuts');
  });

  it('finds five right places at a plain end, one for a double, and four round a lone double', () => {
    expect(rightPlaces(readTileRects(PLAIN), '5-3')).toHaveLength(5);
    expect(rightPlaces(readTileRects(PLAIN), '3-3')).toHaveLength(1);
    expect(rightPlaces(readTileRects('3|3@0,0'), '5-3')).toHaveLength(4);
  });
});

describe('the judge and the game’s layout', () => {
  const ROUNDS = process.env.LONG ? 200 : 8;
  const breaksOneToFour = (table: readonly LaidTile[], tile: TileRect) =>
    verdictsOn(table, tile).some(({ broken }) => broken !== null && broken < 5);

  it.each(['classic', 'all-fives', 'draw'] as const)('agree on rules 1 to 4 in %s', (preset) => {
    const rules = presetRules(preset, 3);
    let judged = 0;
    for (const seed of range(ROUNDS)) {
      let layout = emptyLayout(rules, seed % 2 ? 'wide' : 'upright');
      for (const round of randomPositions(firstRound(rules, seed), seed)) {
        if (round.chain.length > layout.tiles.length) layout = extend(layout, round.chain.at(-1)!);
        const { tiles } = layout;
        if (tiles.some(({ bridge }) => bridge)) break;
        const move = legalMoves(round).find(isPlacement);
        const offered = move ? placesFor(layout, [move]).filter(({ moved }) => moved.length === 0) : [];
        for (const place of offered) expect(breaksOneToFour(tiles, place)).toBe(false);

        tiles.forEach((tile, index) => expect(breaksOneToFour(tiles.slice(0, index), tile)).toBe(false));
        if (tiles.length < 2) continue;
        const [before, last] = [tiles.slice(0, -1), tiles.at(-1)!];
        const spoilt = [rotated(last), { ...last, x: last.x + 1 }, ...(isDoubleAt(last) ? [] : [flipped(last)])];
        // A spoilt tile may happen to fit another end, but never the one that it was laid on.
        const joinedBy = (tile: TileRect) => {
          const verdict = judge(before, tile);
          return verdict.broken === null && 'other' in verdict ? verdict.other : null;
        };
        if (joinedBy(last)) expect(spoilt.map(joinedBy)).not.toContain(joinedBy(last));
        judged++;
      }
    }
    expect(judged).toBeGreaterThan(ROUNDS * 10);
  });
});

describe('positions as text', () => {
  it('refuses what is no position', () => {
    expect(() => readTileRect('7|1@0,0')).toThrow('"7|1@0,0" is not a position');
  });

  it('describes what touches what', () => {
    const contactsOf = (tile: string) =>
      describePosition(readTileRects(PLAIN), readTileRect(tile), { x: 0, y: 0 }).contacts;
    expect(contactsOf('3/3@4,-1')).toEqual([
      { kind: 'edge', other: '3-2', direction: 'right', mine: 'middle', theirs: 3, partly: false },
    ]);
    expect(contactsOf('5/3@3,-4')).toMatchObject([{ direction: 'above', mine: 3, theirs: 3, partly: true }]);
    expect(contactsOf('5|3@1,1')).toEqual([{ kind: 'on-top', other: '3-2' }]);
    expect(contactsOf('5|3@9,9')).toEqual([]);
  });
});
