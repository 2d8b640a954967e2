import { at, hasPip, isDouble, pick, range, seededRandom, shuffled, type Random, type Tile } from '../../engine';
import type { TileRect } from '../../layout/attachments';
import { isSameRect, touches } from '../../layout/geometry';
import { openEndsOf, triesAt } from './ends';
import { fitsIn, grow, randomTable, tilesOff, type Limits } from './grow';
import { isRight, RULES, verdictsOn, type Rule, type Verdict } from './judge';
import { areCrowded, matchingPlaces, mistakesOn, rightPlaces, type Puzzle } from './puzzle';
import type { Table } from './tile-rect';

interface Recipe {
  readonly kind: Puzzle['kind'];
  /** Tiles on the table. */
  readonly size: number;
  /** The rule that the puzzle turns on. */
  readonly focus: Rule;
  /** The rules that a wrong choice may break. Without rule 3 the table has no doubles. */
  readonly rules: readonly Rule[];
  /** Only for `choose`: how many positions it offers, and how many of them are right. */
  readonly choices: number;
  readonly rights: number;
}

/** In grid units: the most that still has large tiles on a small phone, alone or as one of four small tables. */
const WHOLE_TABLE = { width: 14, height: 16 };
const SMALL_TABLE = { width: 12, height: 12 };

/** Small tables are also where the right place is shown when no choice is right. */
const boxFor = ({ rights }: Recipe, choices: readonly TileRect[]): typeof WHOLE_TABLE =>
  rights === 0 || areCrowded(choices) ? SMALL_TABLE : WHOLE_TABLE;

const limitsOf = (recipe: Recipe): Limits => ({
  ...(recipe.kind === 'spot' ? WHOLE_TABLE : SMALL_TABLE),
  doubles: recipe.rules.includes(3),
});

interface Try {
  readonly place: TileRect;
  readonly verdict: Verdict;
}

/** The positions that are right or break exactly one rule. Nobody would lay one tile on top of another. */
function plausible(table: Table, places: readonly TileRect[]): Try[] {
  return places.flatMap((place) => {
    const [verdict, further] = verdictsOn(table, place);
    return verdict && !further && verdict.code !== 'overlaps' && verdict.code !== 'apart' ? [{ place, verdict }] : [];
  });
}

const triesOf = (table: Table, tile: Tile): TileRect[] => openEndsOf(table).flatMap((end) => triesAt(end, tile));

/** A tile that fits, and that can be laid so as to break the recipe's rule. */
function tileFor(table: Table, { focus }: Recipe, random: Random): Tile | null {
  const ends = shuffled(openEndsOf(table), random);
  const left = shuffled(tilesOff(table), random).filter((tile) => isDouble(tile) === (focus === 3));
  for (const end of ends) {
    const tile = left.find((other) => hasPip(other, end.pip));
    if (!tile) continue;
    const traps = focus > 3 ? plausible(table, matchingPlaces(table, tile)) : null;
    const hasTrap = traps?.some(({ verdict }) => verdict.broken === focus) ?? true;
    if (hasTrap && rightPlaces(table, tile).length > 0) return tile;
  }
  return null;
}

/** Faults that look too much alike to count as different choices. Every numbered puzzle depends on this list. */
const LIKE_FAULTS: Partial<Record<Verdict['code'], Verdict['code']>> = {
  'double-lengthwise': 'double-in-line',
  'double-on-side': 'double-corner',
  'off-end': 'off-middle',
  'side-taken': 'off-middle',
};

const familyOf = ({ code }: Verdict): Verdict['code'] => LIKE_FAULTS[code] ?? code;

function choosePuzzle(table: Table, tile: Tile, recipe: Recipe, random: Random): Puzzle | null {
  const inView = triesOf(table, tile).filter((place) => fitsIn(boxFor(recipe, []), [...table, place]));
  const pool = shuffled(plausible(table, inView), random);
  const choices: TileRect[] = [];
  const families: Verdict['code'][] = [];

  /** Prefers a choice that lies clear of the others, and then one with a new reason. */
  function take(isWanted: (broken: Rule | null) => boolean): boolean {
    const wanted = pool.filter(
      ({ place, verdict }) =>
        isWanted(verdict.broken) &&
        !choices.some((other) => isSameRect(other, place) && other.first === place.first) &&
        fitsIn(boxFor(recipe, [...choices, place]), [...table, ...choices, place]),
    );
    const clear = wanted.filter(({ place }) => !choices.some((other) => touches(other, place)));
    const isNew = ({ verdict }: Try): boolean => !families.includes(familyOf(verdict));
    const best = clear.find(isNew) ?? clear[0] ?? wanted.find(isNew) ?? wanted[0];
    if (!best) return false;
    choices.push(best.place);
    families.push(familyOf(best.verdict));
    return true;
  }

  const isComplete = range(recipe.choices).every((index) =>
    take((broken) => {
      if (index === 0) return broken === recipe.focus;
      return index <= recipe.rights ? broken === null : broken !== null && recipe.rules.includes(broken);
    }),
  );
  return isComplete ? { kind: 'choose', table, tile, choices: shuffled(choices, random) } : null;
}

function spotPuzzle(table: Table, tile: Tile, recipe: Recipe, random: Random): Puzzle | null {
  // A finished table does not show which tile came first, so the join must be wrong whichever did.
  const isPlainlyWrong = ({ place, verdict }: Try): boolean =>
    'other' in verdict && !isRight([place], verdict.other) && !isRight([verdict.other], place);
  const slip = shuffled(plausible(table, triesOf(table, tile)), random).find(
    (other) =>
      other.verdict.broken === recipe.focus && isPlainlyWrong(other) && fitsIn(WHOLE_TABLE, [...table, other.place]),
  );
  const whole = slip && grow([...table, slip.place], recipe.size, limitsOf(recipe), random);
  return whole && mistakesOn(whole).length === 1 ? { kind: 'spot', table: whole } : null;
}

/** One attempt at a puzzle. Null when the table that it grew has no use. */
function attempt(recipe: Recipe, random: Random): Puzzle | null {
  const { kind, size, focus } = recipe;
  const laidLater = kind === 'spot' ? 1 + (focus === 4 ? 0 : random.below(size - 1)) : 0;
  const table = randomTable(size - laidLater, limitsOf(recipe), random);
  const tile = table && tileFor(table, recipe, random);
  if (!table || !tile) return null;
  if (kind === 'place') return { kind, table, tile };
  return (kind === 'choose' ? choosePuzzle : spotPuzzle)(table, tile, recipe, random);
}

const KINDS: readonly Puzzle['kind'][] = ['choose', 'place', 'choose', 'spot'];
const STEPS_A_LEVEL = 8;
const TOP_LEVEL = 5;
const MOST_TILES = 7;

/** From 1. Tables grow with it, and the rules that take a sharper eye come in. */
export const levelOf = (step: number): number => Math.min(TOP_LEVEL, Math.ceil(step / STEPS_A_LEVEL));

function recipeFor(step: number, random: Random): Recipe {
  const level = levelOf(step);
  const kind = at(KINDS, (step - 1) % KINDS.length);
  const rules = RULES.slice(0, level + 2);
  // On a finished table no single tile is to blame for an end that is shut in.
  const foci = rules.filter((rule) => kind !== 'spot' || rule !== 5);
  const focus = pick(level === TOP_LEVEL ? [...foci, ...foci.slice(-2)] : foci, random);
  // A double has one right place at each end, and two ends seldom show its number.
  const rights = pick(focus === 3 ? [0, 1, 1] : [0, 1, 1, 1, 2, 2], random);
  const size = kind === 'spot' ? level + 5 : Math.min(level + 3, MOST_TILES);
  return { kind, size, focus, rules, rights, choices: rights === 0 || level === 1 ? 3 : 4 };
}

/** The endless puzzle with this number, from 1. Links depend on it: a test pins what it gives. */
export function generate(step: number): Puzzle {
  const random = seededRandom('placement', step);
  const recipe = recipeFor(step, random);
  for (;;) {
    const puzzle = attempt(recipe, random);
    if (puzzle) return puzzle;
  }
}
