import { at, quoteValue, type Problem, type Refusal } from '../../engine';
import { capitalised } from '../intl';
import { f } from './formats';

const NO_DRAW = {
  'pile-empty': 'the pile is empty',
  'only-reserve': 'the last tiles of the pile are never drawn',
  'no-drawing': 'these rules have no drawing',
  'drawn-already': 'these rules allow one draw a turn',
};

const IN_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

function cause(problem: Problem): string {
  switch (problem.code) {
    case 'empty':
      return 'it is empty';
    case 'too-large':
      return `it is larger than the limit of ${problem.mebibytes} MiB`;
    case 'bad-encoding':
      return 'it is not text in UTF-8, or in UTF-16 with a byte order mark';
    case 'not-json':
      return 'it is not complete, valid JSON';
    case 'not-a-match':
      return 'it is not a dominoes match ("format" must be "dominoes-match")';
    case 'bad-version':
      return '"version" must be the number 1';
    case 'newer-version':
      return `it was made by a newer release of Dominoes (version ${problem.version})`;
    case 'bad-field':
      return `"${problem.field}" must be ${problem.expected === 'list' ? 'a list' : 'an object'}`;
    case 'too-many-rounds':
      return `it has more than the limit of ${f.number(problem.limit)} rounds`;
    case 'unknown-option':
      return `"${problem.key}" is not an option of the rules`;
    case 'option-out-of-range':
      return `"${problem.key}" must be a whole number from ${problem.min} to ${f.number(problem.max)}${problem.under ? ` with this value of "${problem.under}"` : ''}, ${
        problem.given === null ? 'and is missing' : `not ${problem.given}`
      }`;
    case 'option-not-a-choice':
      return `"${problem.key}" must be ${f.or(problem.choices)}, not ${problem.given}`;
    case 'option-needs': {
      const option =
        typeof problem.value === 'string' ? `${problem.key} ${quoteValue(problem.value)}` : `"${problem.key}"`;
      const needed =
        problem.other === 'players'
          ? `${f.or(problem.among.map((players) => at(IN_WORDS, Number(players))))} players`
          : `${problem.other} ${f.or(problem.among.map(quoteValue))}`;
      return `${option}${typeof problem.value === 'number' ? ` ${problem.value}` : ''} needs ${needed}, not ${quoteValue(problem.given)}`;
    }
    case 'hand-count':
      return `the deal has ${f.count(problem.count, 'hand', 'hands')}, not ${problem.expected}`;
    case 'hand-size':
      return `hand ${problem.seat + 1} has ${f.count(problem.size, 'tile', 'tiles')}, not ${problem.expected}`;
    case 'void-deal':
      return `hand ${problem.seat + 1} (seat ${problem.seat}) has five or more doubles, so the deal is void`;
    case 'tile-twice':
      return `${problem.tile} is in the deal twice`;
    case 'tiles-missing':
      return `${f.and(problem.tiles)} ${f.plural(problem.tiles.length, 'is', 'are')} missing from the deal`;
    case 'no-such-tile':
      return `${problem.text} is not a tile (tiles run from 0-0 to ${problem.highest}-${problem.highest})`;
    case 'not-a-move':
      return `${problem.text} is not a move (write 6-3, 3-5@6-3, draw or pass)`;
    case 'round-unfinished':
      return 'the round is not finished, but another follows it';
    case 'match-over':
      return 'the match was already over';
    case 'round-over':
      return 'the round is already over';
    case 'not-held':
      return `the seat on turn (hand ${problem.seat + 1}) does not hold ${problem.tile}`;
    case 'must-lead':
      return `the top tile, ${problem.tile}, must lead`;
    case 'not-on-table':
      return `${problem.tile} is not on the table`;
    case 'fits-no-end':
      return `${problem.written} fits no open end (open: ${problem.open.join(', ')})`;
    case 'wrong-target':
      return `${problem.written} fits no open end of ${problem.target} (open elsewhere: ${problem.open.join(', ')})`;
    case 'must-place':
      return `${problem.tile} fits, so the player must place a tile and cannot ${problem.instead}`;
    case 'must-draw':
      return `the pile still has ${f.count(problem.pile, 'tile', 'tiles')}, so the player must draw and cannot pass`;
    case 'cannot-draw':
      return `${NO_DRAW[problem.why]}, so the player must pass and cannot draw`;
  }
}

export function describeRefusal(refusal: Refusal): string {
  const text = cause(refusal);
  if (refusal.round === undefined) return capitalised(text);
  return `Round ${refusal.round}${refusal.move === undefined ? '' : `, move ${refusal.move}`}: ${text}`;
}
