/**
 * Reads each sentence that a puzzle can show as a player would: from its English words and the picture alone. The
 * picture is measured here in grid squares, with none of the judge's code.
 */
import { expect, test } from 'vitest';
import { range } from '../../src/engine';
import { en } from '../../src/i18n/en';
import {
  entryOf,
  INTRO_IDS,
  judge,
  mistakesOn,
  openEndsOf,
  type Entry,
  type Table,
  type TileRect,
} from '../../src/puzzles/placement';
import { triesAt } from '../../src/puzzles/placement/ends';
import { mistakeInWords, reasonFor } from '../../src/ui/diagram/words';

const COUNT = process.env.LONG ? 2000 : 200;
const entries = [...INTRO_IDS, ...range(COUNT).map((index) => `${index + 1}`)].map((id) => entryOf(id)!);

const nameOf = ({ first, second }: TileRect) => `${Math.max(first, second)}-${Math.min(first, second)}`;
const isDouble = (tile: TileRect) => tile.first === tile.second;

/** A square of a tile: how far along it (0 to 3), and the number there. */
function squareOf(tile: TileRect, x: number, y: number) {
  if (x < tile.x || y < tile.y || x >= tile.x + tile.width || y >= tile.y + tile.height) return null;
  const along = tile.width > tile.height ? x - tile.x : y - tile.y;
  return { along, pip: along < 2 ? tile.first : tile.second };
}

const squaresOf = (tile: TileRect) =>
  range(8).map((index) => [tile.x + (index % tile.width), tile.y + Math.floor(index / tile.width)] as const);

const covers = (a: TileRect, b: TileRect) => squaresOf(a).some(([x, y]) => squareOf(b, x, y));

/** The part of one tile that lies against another. `edge` says where on the tile the pieces of shared edge are. */
interface Part {
  readonly tile: TileRect;
  readonly edge: 'end' | 'half' | 'middle' | 'other';
  readonly atEnd: boolean;
  readonly pips: number[];
}

function partAgainst(tile: TileRect, other: TileRect): Part | null {
  const steps = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ] as const;
  const pieces = squaresOf(tile).flatMap(([x, y]) =>
    steps
      .filter(([dx, dy]) => squareOf(other, x + dx, y + dy))
      .map(([dx]) => ({ ...squareOf(tile, x, y)!, atEnd: (dx !== 0) === tile.width > tile.height })),
  );
  if (pieces.length === 0) return null;
  const { atEnd } = pieces[0]!;
  const along = pieces.map((piece) => piece.along).join('');
  const side = along === '12' ? 'middle' : along === '01' || along === '23' ? 'half' : 'other';
  const edge = atEnd ? (pieces.length === 2 ? 'end' : 'other') : side;
  return { tile, edge, atEnd, pips: [...new Set(pieces.map(({ pip }) => pip))] };
}

/** The new tile's part and one neighbour's, on the table as it was before. */
interface Contact {
  readonly mine: Part;
  readonly theirs: Part;
  readonly table: Table;
}

const contactsOf = (table: Table, tile: TileRect): Contact[] =>
  table.flatMap((other) => {
    const mine = other === tile ? null : partAgainst(tile, other);
    return mine ? [{ mine, theirs: partAgainst(other, tile)!, table }] : [];
  });

const edges = ({ mine, theirs }: Contact) => `${mine.edge} on ${theirs.edge}`;
const isPlain = ({ mine, theirs }: Contact) => !isDouble(mine.tile) && !isDouble(theirs.tile);
const byDouble = ({ mine }: Contact) => isDouble(mine.tile);
const onDouble = ({ mine, theirs }: Contact) => isDouble(theirs.tile) && !isDouble(mine.tile);
const shows = ({ mine, theirs }: Contact, a: string, b: string) => mine.pips.includes(+a) && theirs.pips.includes(+b);
const isFlush = (contact: Contact) => ['end on end', 'end on half', 'half on end'].includes(edges(contact));

/** Another tile lies against the same long side of the double. */
function isSideTaken({ mine, theirs, table }: Contact) {
  const double = theirs.tile;
  const sideOf = (tile: TileRect) => Math.sign(double.width > double.height ? tile.y - double.y : tile.x - double.x);
  const others = table.filter((tile) => tile !== mine.tile);
  return contactsOf(others, double).some(
    (other) => !other.mine.atEnd && sideOf(other.theirs.tile) === sideOf(mine.tile),
  );
}

const isRightJoin = (contact: Contact) =>
  byDouble(contact)
    ? edges(contact) === 'middle on end'
    : onDouble(contact)
      ? ['end on end', 'end on middle'].includes(edges(contact))
      : isFlush(contact);

/** Tries every rectangle near an open half, for a tile that joins it rightly and touches nothing else. */
function hasRoom(owner: TileRect, pip: number, table: Table) {
  const other = ((pip + 1) % 7) as TileRect['first'];
  const faces = [
    [pip, other],
    [other, pip],
  ];
  if (!table.some((tile) => isDouble(tile) && tile.first === pip)) faces.push([pip, pip]);
  return range(81).some((index) =>
    [2, 4].some((width) =>
      faces.some(([first, second]) => {
        const at = { x: owner.x - 4 + (index % 9), y: owner.y - 4 + Math.floor(index / 9) };
        const tile = { ...at, width, height: 6 - width, first, second } as TileRect;
        if (!partAgainst(tile, owner) || table.some((laid) => covers(tile, laid))) return false;
        const [only, another] = contactsOf(table, tile);
        return !another && isRightJoin(only!) && shows(only!, `${pip}`, `${pip}`);
      }),
    ),
  );
}

type Claim = (contact: Contact, ...named: string[]) => boolean;

const isDoubleInLine: Claim = (c) => byDouble(c) && edges(c) === 'end on end';

/** What each sentence says of the tile and one of its neighbours. */
const CLAIMS: [RegExp, Claim][] = [
  [/^(\d) meets (\d), in a straight line/, (c, a, b) => shows(c, a, b) && edges(c) === 'end on end'],
  [/^(\d) meets (\d), at a neat corner/, (c, a, b) => shows(c, a, b) && isFlush(c) && c.mine.atEnd !== c.theirs.atEnd],
  [/^The double lies crosswise and centred/, (c) => byDouble(c) && edges(c) === 'middle on end'],
  [/^It points away from the double’s middle/, (c) => onDouble(c) && edges(c) === 'end on middle'],
  [/^It points away from the double’s end/, (c) => onDouble(c) && edges(c) === 'end on end'],
  [/^The (\d) and the (\d) do not match/, (c, a, b) => a !== b && shows(c, a, b)],
  [/^Only a double may lie across/, (c) => isPlain(c) && edges(c) === 'middle on end'],
  [/^The halves must lie edge to edge/, (c) => isPlain(c) && !isFlush(c)],
  [/^Side by side/, (c) => !c.mine.atEnd && !c.theirs.atEnd],
  [
    /^It misses the middle of the double/,
    (c) => onDouble(c) && !c.theirs.atEnd && c.theirs.edge !== 'middle' && !isSideTaken(c),
  ],
  [/^It is not in line with the double’s end/, (c) => onDouble(c) && c.theirs.atEnd && c.theirs.edge !== 'end'],
  [/^That side of the double is taken/, (c) => onDouble(c) && !c.theirs.atEnd && isSideTaken(c)],
  [/^It must point away from the double/, (c) => onDouble(c) && !c.mine.atEnd],
  [
    // Beside a double that has a tile at its short end, this sentence would seem untrue.
    /^A new double goes crosswise, not in line/,
    (c) => isDoubleInLine(c) && !c.table.some((tile) => contactsOf(c.table, tile).some((each) => isDoubleInLine(each))),
  ],
  [
    /^A new double goes crosswise\. The (\d-\d) was laid before the (\d-\d)/,
    (c, ...named) => {
      const [double, later] = named.map((name) => c.table.findIndex((tile) => nameOf(tile) === name));
      const pair = contactsOf([c.table[later!]!], c.table[double!]!);
      return isDoubleInLine(c) && double! < later! && pair.some((each) => isDoubleInLine(each));
    },
  ],
  [/^The double lies lengthwise/, (c) => byDouble(c) && c.mine.atEnd && c.theirs.atEnd && !isFlush(c)],
  [
    /^The double is crosswise, but off-centre/,
    (c) => byDouble(c) && !c.mine.atEnd && c.theirs.atEnd && c.mine.edge !== 'middle',
  ],
  [/^A new double may not make a corner/, (c) => byDouble(c) && edges(c) === 'end on half'],
  [/^The double belongs at the end, not the side/, (c) => byDouble(c) && !c.theirs.atEnd],
  [/^The double lies side by side/, (c) => byDouble(c) && !c.mine.atEnd && !c.theirs.atEnd],
  [
    /^That half is taken/,
    (c) => contactsOf(c.table, c.theirs.tile).some(({ mine }) => mine.pips.includes(c.theirs.pips[0]!)),
  ],
  [
    /^It lies on top of the (\d-\d)/,
    (c, other) => nameOf(c.theirs.tile) === other && covers(c.mine.tile, c.theirs.tile),
  ],
  [
    /^It also touches the (\d-\d)/,
    (c, other) => nameOf(c.theirs.tile) === other && contactsOf(c.table, c.mine.tile).length > 1,
  ],
  [
    /^It shuts the chain off: the (\d) has no room/,
    ({ mine, table }, pip) => {
      const after = [...table, mine.tile];
      const isOpen = (tile: TileRect) =>
        [tile.first, tile.second].some((half) => half === +pip) &&
        (isDouble(tile) || !contactsOf(after, tile).some((contact) => contact.mine.pips.includes(+pip)));
      return after.some((tile) => isOpen(tile) && !hasRoom(tile, +pip, after));
    },
  ],
];

function isTrue(sentence: string, contacts: Contact[]) {
  const [pattern, claim] = CLAIMS.find(([each]) => each.test(sentence)) ?? expect.fail(`No claim for: ${sentence}`);
  return contacts.some((contact) => claim(contact, ...pattern.exec(sentence)!.slice(1)));
}

const triesOf = ({ puzzle }: Entry): readonly TileRect[] => {
  if (puzzle.kind === 'spot') return [];
  if (puzzle.kind === 'choose') return puzzle.choices;
  return openEndsOf(puzzle.table).flatMap((end) => triesAt(end, puzzle.tile));
};

test('every reason is true of the position beside it', { timeout: 600_000 }, () => {
  const untrue = entries.flatMap((entry) =>
    triesOf(entry).flatMap((tile) => {
      const { table } = entry.puzzle;
      const sentence = reasonFor(en, judge(table, tile));
      return isTrue(sentence, contactsOf(table, tile)) ? [] : [`${entry.id} ${JSON.stringify(tile)}: ${sentence}`];
    }),
  );
  expect(untrue).toEqual([]);
});

test(
  'so is the reason for any place at all to which a tile can be dragged, and each is met',
  { timeout: 600_000 },
  () => {
    const unmet = new Set(CLAIMS.map(([pattern]) => pattern));
    for (const [id, first, second] of [
      ['1', 5, 3],
      ['29', 2, 0],
      ['47', 1, 1],
      ['18', 3, 3],
      ['24', 4, 1],
    ] as const) {
      const { table } = entryOf(id)!.puzzle;
      const near = table.flatMap((laid) =>
        range(81).flatMap((index) =>
          [2, 4].map((width) => {
            const at = { x: laid.x - 4 + (index % 9), y: laid.y - 4 + Math.floor(index / 9) };
            return { ...at, width, height: 6 - width, first, second };
          }),
        ),
      );
      for (const tile of near) {
        const [sentence, contacts] = [reasonFor(en, judge(table, tile)), contactsOf(table, tile)];
        if (sentence === en.placement.reasons.apart) expect(contacts).toEqual([]);
        else expect(isTrue(sentence, contacts), `${id} ${JSON.stringify(tile)}: ${sentence}`).toBe(true);
        for (const pattern of unmet) if (pattern.test(sentence)) unmet.delete(pattern);
      }
    }
    expect([...unmet]).toEqual([]);
  },
);

test('a mistake names its tiles, and its reason is true of them on the finished table', () => {
  for (const { id, puzzle } of entries.filter((entry) => entry.puzzle.kind === 'spot')) {
    const words = mistakeInWords(en, mistakesOn(puzzle.table)[0]!);
    const [, tile, other, reason] = /^The (\d-\d) (?:is misplaced|lies wrongly against the (\d-\d))\. (.*)/.exec(
      words,
    )!;
    const contacts = contactsOf(
      puzzle.table,
      puzzle.table.find((each) => nameOf(each) === tile)!,
    );
    const named = contacts.filter(({ theirs }) => !other || nameOf(theirs.tile) === other);
    expect(isTrue(reason!, named), `${id}: ${words}`).toBe(true);
  }
});

/** The reasons that each hint prepares for. */
const TOPICS: [hint: RegExp, reasons: RegExp][] = [
  [/^Look at the numbers/, /do not match/],
  [/still open/, /half is taken/],
  [/^A tile goes straight on/, /straight line|neat corner|like a T|edge to edge|^Side by side/],
  [/^On a double/, /of the double|from the double|double’s end/],
  [/^A new double/, /^(The|A new) double/],
  [/may touch only/, /also touches/],
  [/needs room/, /no room/],
];

test('every hint is about something that the puzzle turns on', () => {
  for (const entry of entries) {
    const { puzzle } = entry;
    const verdicts =
      puzzle.kind === 'spot'
        ? mistakesOn(puzzle.table).map(({ verdict }) => verdict)
        : triesOf(entry).map((tile) => judge(puzzle.table, tile));
    const faults = verdicts.filter(({ broken }) => broken !== null);
    const reasons = (faults.length > 0 ? faults : verdicts).map((verdict) => reasonFor(en, verdict));
    const hint = en.placement.hints[entry.hint];
    const [, topic] = TOPICS.find(([pattern]) => pattern.test(hint))!;
    expect(
      reasons.filter((reason) => topic.test(reason)),
      `${entry.id}: ${hint}`,
    ).not.toEqual([]);
  }
});
