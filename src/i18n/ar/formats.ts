import { formatsFor, localeOf, type Counting } from '../intl';
import type { Who } from '../types';

/** As for 0, 1, 2, 3, 11 and 100. */
const FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;

/** Egypt writes ٦ and Morocco writes 6, so the digits are those of the Arabic that the browser asks for. */
const plain = formatsFor(localeOf('ar'), FORMS);

const [LEFT_TO_RIGHT, OWN_DIRECTION, END_ISOLATE, LEFT_TO_RIGHT_MARK] = ['\u2066', '\u2068', '\u2069', '\u200e'];

/** The mark keeps Arabic digits from changing places round the hyphen. */
const tileName = (first: string, second: string): string =>
  `${LEFT_TO_RIGHT}${plain.digits(Number(first))}${LEFT_TO_RIGHT_MARK}-${plain.digits(Number(second))}${END_ISOLATE}`;

/** Our own words: tiles and numbers take the region's digits, but a name such as SHA-256 stays. */
const typeset = (text: string): string =>
  text.replace(/[A-Za-z][\w-]*|(\d)-(\d)|(\d+)/g, (word, first?: string, second?: string, number?: string) => {
    if (first && second) return tileName(first, second);
    return number ? plain.digits(Number(number)) : word;
  });

/** What is put into a sentence. Text in Latin letters may be a player's own, so it keeps its digits and its order. */
function setIn(value: string | number): string {
  if (typeof value === 'number') return plain.number(value);
  if (/^\d-\d$/.test(value)) return typeset(value);
  return value === '' || /[\u0600-\u06ff]/.test(value) ? value : OWN_DIRECTION + value + END_ISOLATE;
}

/** Tags every Arabic sentence that holds a number, a tile or a name. */
export const say = (parts: TemplateStringsArray, ...values: readonly (string | number)[]): string =>
  String.raw({ raw: parts.map(typeset) }, ...values.map(setIn));

export const f: Counting<typeof FORMS> = {
  ...plain,
  // The forms for one and two hold their number in the word.
  count: (value, ...forms) => (value === 1 || value === 2 ? plain.plural : plain.count)(value, ...forms),
  // A dot between them would be read as the digit ٠.
  facts: (...parts) => parts.filter(Boolean).join('، '),
  and: (items) => plain.and(items.map(setIn)),
  or: (items) => plain.or(items.map(setIn)),
};

export const tiles = (count: number): string => f.count(count, 'حجر', 'حجر واحد', 'حجران', 'أحجار', 'حجرًا', 'حجر');

/** After a verb or a preposition, like `rounds` and `days`. */
export const points = (count: number): string => f.count(count, 'نقطة', 'نقطة واحدة', 'نقطتين', 'نقاط', 'نقطة', 'نقطة');

export const pointsAlone = (count: number): string => (count === 2 ? 'نقطتان' : points(count));

export const rounds = (count: number): string =>
  f.count(count, 'جولة', 'جولة واحدة', 'جولتين', 'جولات', 'جولة', 'جولة');

export const days = (count: number): string => f.count(count, 'يوم', 'يوم واحد', 'يومين', 'أيام', 'يومًا', 'يوم');

export const added = (numbers: readonly number[]): string => numbers.map(setIn).join(' + ');

/**
 * An Arabic verb in the present or the imperative would give the player a gender, so sentences are built on these:
 * "for you", "for Cleo", and "with you", "with Cleo".
 */
export function to({ name, you, isTeam }: Who): string {
  if (isTeam) return you ? 'لنا' : 'لهم';
  return you ? 'لك' : name.startsWith('ال') ? `ل${name.slice(1)}` : say`لـ${name}`;
}

export const held = ({ name, you }: Who): string => (you ? 'لديك' : say`لدى ${name}`);
