import { quoteValue, type Problem, type Refusal } from '../../engine';
import { capitalised } from '../intl';
import { f, rounds, tiles } from './formats';

const NO_DRAW = {
  'pile-empty': 'базар пуст',
  'only-reserve': 'последние кости из базара не берут',
  'no-drawing': 'в этих правилах нет базара',
  'drawn-already': 'по этим правилам за ход берут одну кость',
};

function cause(problem: Problem): string {
  switch (problem.code) {
    case 'empty':
      return 'внутри пусто';
    case 'too-large':
      return `размер больше предела в ${problem.mebibytes} МиБ`;
    case 'bad-encoding':
      return 'это не текст в UTF-8 и не UTF-16 с меткой порядка байтов';
    case 'not-json':
      return 'это неполный или неверный JSON';
    case 'not-a-match':
      return 'это не партия в домино ("format" должно быть "dominoes-match")';
    case 'bad-version':
      return '"version" должно быть числом 1';
    case 'newer-version':
      return `запись сделана более новой версией «Домино» (версия ${problem.version})`;
    case 'bad-field':
      return `"${problem.field}" должно быть ${problem.expected === 'list' ? 'списком' : 'объектом'}`;
    case 'too-many-rounds':
      return `превышен предел: ${rounds(problem.limit)}`;
    case 'unknown-option':
      return `в правилах нет параметра "${problem.key}"`;
    case 'option-out-of-range':
      return `"${problem.key}" должно быть целым числом от ${problem.min} до ${f.number(problem.max)}${problem.under ? ` при таком значении "${problem.under}"` : ''}, ${problem.given === null ? 'но оно не указано' : `а не ${problem.given}`}`;
    case 'option-not-a-choice':
      return `"${problem.key}" должно быть ${f.or(problem.choices)}, а не ${problem.given}`;
    case 'option-needs': {
      const option =
        typeof problem.value === 'boolean' ? `"${problem.key}"` : `"${problem.key}" ${quoteValue(problem.value)}`;
      return `для ${option} нужно "${problem.other}" ${f.or(problem.among.map(quoteValue))}, а не ${quoteValue(problem.given)}`;
    }
    case 'hand-count':
      return `в раздаче ${f.count(problem.count, 'рука', 'руки', 'рук', 'руки')}, а не ${problem.expected}`;
    case 'hand-size':
      return `на руке ${problem.seat + 1} — ${tiles(problem.size)}, а не ${problem.expected}`;
    case 'void-deal':
      return `на руке ${problem.seat + 1} пять дублей или больше, и раздача недействительна`;
    case 'tile-twice':
      return `кость ${problem.tile} встречается в раздаче дважды`;
    case 'tiles-missing':
      return `в раздаче не хватает ${f.and(problem.tiles)}`;
    case 'no-such-tile':
      return `${problem.text} — не кость (кости идут от 0-0 до ${problem.highest}-${problem.highest})`;
    case 'not-a-move':
      return `${problem.text} — не ход (пишите 6-3, 3-5@6-3, draw или pass)`;
    case 'round-unfinished':
      return 'кон не закончен, но за ним идёт следующий';
    case 'match-over':
      return 'партия уже закончилась';
    case 'round-over':
      return 'кон уже закончился';
    case 'not-held':
      return `у того, кто ходит (рука ${problem.seat + 1}), нет кости ${problem.tile}`;
    case 'must-lead':
      return `заходить нужно с ${problem.tile}`;
    case 'not-on-table':
      return `кости ${problem.tile} нет на столе`;
    case 'fits-no-end':
      return `${problem.written} не подходит ни к одному концу (концы: ${problem.open.join(', ')})`;
    case 'wrong-target':
      return `${problem.written} не подходит к концам кости ${problem.target} (другие концы: ${problem.open.join(', ')})`;
    case 'must-place':
      return `${problem.tile} подходит, поэтому нужно ходить, а ${problem.instead === 'draw' ? 'брать из базара' : 'пасовать'} нельзя`;
    case 'must-draw':
      return `в базаре ещё ${tiles(problem.pile)}, поэтому нужно брать, а пасовать нельзя`;
    case 'cannot-draw':
      return `${NO_DRAW[problem.why]}, поэтому нужно пасовать, а брать нельзя`;
  }
}

export function describeRefusal(refusal: Refusal): string {
  const text = cause(refusal);
  if (refusal.round === undefined) return capitalised(text);
  return `Кон ${refusal.round}${refusal.move === undefined ? '' : `, ход ${refusal.move}`}: ${text}`;
}
