import type { OptionKey, OptionValue, Pip, Seat, Tile } from './types';

/** Why outside data is refused. These are codes: words are chosen where they are shown. */

export type RulesProblem =
  | { code: 'unknown-option'; key: string }
  /** `under` is the option that sets these limits, where one does. */
  | { code: 'option-out-of-range'; key: OptionKey; given: string | null; min: number; max: number; under?: OptionKey }
  | { code: 'option-not-a-choice'; key: OptionKey; given: string; choices: readonly string[] }
  /** `key` is at `value`, so `other` must be among `among`, but it is `given`. */
  | {
      code: 'option-needs';
      key: OptionKey;
      value: OptionValue;
      other: OptionKey;
      among: readonly OptionValue[];
      given: OptionValue;
    };

export type DealProblem =
  | { code: 'hand-count'; count: number; expected: number }
  | { code: 'hand-size'; seat: Seat; size: number; expected: number }
  | { code: 'void-deal'; seat: Seat }
  | { code: 'tile-twice'; tile: Tile }
  | { code: 'tiles-missing'; tiles: readonly Tile[] };

export type NotationProblem =
  { code: 'no-such-tile'; text: string; highest: Pip } | { code: 'not-a-move'; text: string };

export type NoDraw = 'pile-empty' | 'only-reserve' | 'no-drawing' | 'drawn-already';

export type MoveProblem =
  | { code: 'round-over' }
  | { code: 'not-held'; tile: Tile; seat: Seat }
  | { code: 'must-lead'; tile: Tile }
  | { code: 'not-on-table'; tile: Tile }
  | { code: 'fits-no-end'; written: string; open: readonly Pip[] }
  | { code: 'wrong-target'; written: string; target: Tile; open: readonly Pip[] }
  | { code: 'must-place'; instead: 'draw' | 'pass'; tile: Tile }
  | { code: 'must-draw'; pile: number }
  | { code: 'cannot-draw'; why: NoDraw };

export type TextProblem =
  { code: 'empty' } | { code: 'too-large'; mebibytes: number } | { code: 'bad-encoding' } | { code: 'not-json' };

export type Problem =
  | RulesProblem
  | DealProblem
  | NotationProblem
  | MoveProblem
  | TextProblem
  | { code: 'not-a-match' }
  | { code: 'bad-version' }
  | { code: 'newer-version'; version: number }
  | { code: 'bad-field'; field: string; expected: 'object' | 'list' }
  | { code: 'too-many-rounds'; limit: number }
  | { code: 'round-unfinished' }
  | { code: 'match-over' };

/** A problem and its place, counted from 1. */
export type Refusal = Problem & { round?: number; move?: number };

const QUOTE_LENGTH = 40;

/** A short, printable form of what was given, safe to echo to a terminal. */
export function quote(value: unknown): string {
  const nested = typeof value === 'object' && value !== null;
  const text = nested ? (Array.isArray(value) ? '[…]' : '{…}') : String(value);
  const printable = text.slice(0, QUOTE_LENGTH).replace(/\p{C}/gu, '?');
  return text.length > QUOTE_LENGTH ? `${printable}…` : printable;
}

/** Text stands in quotation marks, so that `"2"` is told from `2`. */
export const quoteValue = (value: unknown): string => (typeof value === 'string' ? `"${quote(value)}"` : quote(value));
