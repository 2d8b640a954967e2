import { quoteValue, type Problem, type Refusal } from '../../engine';
import { f, rounds, say, tiles } from './formats';

const NO_DRAW = {
  'pile-empty': 'الكومة فارغة',
  'only-reserve': 'آخر أحجار الكومة لا تُسحب',
  'no-drawing': 'لا سحب في هذه القواعد',
  'drawn-already': 'هذه القواعد تسمح بسحب واحد في الدور',
};

function cause(problem: Problem): string {
  switch (problem.code) {
    case 'empty':
      return 'إنه فارغ';
    case 'too-large':
      return say`إنه أكبر من الحد، وهو ${problem.mebibytes} ميبيبايت`;
    case 'bad-encoding':
      return 'إنه ليس نصًا بترميز UTF-8، ولا بترميز UTF-16 مع علامة ترتيب البايتات';
    case 'not-json':
      return 'إنه ليس JSON كاملًا سليمًا';
    case 'not-a-match':
      return 'إنه ليس مباراة دومينو (يجب أن يكون "format" هو "dominoes-match")';
    case 'bad-version':
      return say`يجب أن يكون "version" العدد ${'1'}`;
    case 'newer-version':
      return say`أنشأه إصدار أحدث من دومينو (الإصدار ${problem.version})`;
    case 'bad-field':
      return say`يجب أن يكون "${problem.field}" ${problem.expected === 'list' ? 'قائمة' : 'كائنًا'}`;
    case 'too-many-rounds':
      return say`إنه يتجاوز حد ${rounds(problem.limit)}`;
    case 'unknown-option':
      return say`"${problem.key}" ليس من خيارات القواعد`;
    case 'option-out-of-range':
      return say`يجب أن يكون "${problem.key}" عددًا صحيحًا من ${problem.min} إلى ${problem.max}${problem.under ? say` مع هذه القيمة للخيار "${problem.under}"` : ''}، ${problem.given === null ? 'وهو غير موجود' : say`لا ${problem.given}`}`;
    case 'option-not-a-choice':
      return say`يجب أن يكون "${problem.key}" ${f.or(problem.choices)}، لا ${problem.given}`;
    case 'option-needs': {
      const option =
        typeof problem.value === 'boolean'
          ? say`"${problem.key}"`
          : say`"${problem.key}" بالقيمة ${quoteValue(problem.value)}`;
      return say`الخيار ${option} يتطلب أن يكون "${problem.other}" ${f.or(problem.among.map(quoteValue))}، لا ${quoteValue(problem.given)}`;
    }
    case 'hand-count':
      return say`عدد الأيدي في التوزيعة ${problem.count}، لا ${problem.expected}`;
    case 'hand-size':
      return say`في اليد ${problem.seat + 1} ${tiles(problem.size)}، لا ${problem.expected}`;
    case 'void-deal':
      return say`في اليد ${problem.seat + 1} خمسة دبلات أو أكثر، فالتوزيعة ملغاة`;
    case 'tile-twice':
      return say`الحجر ${problem.tile} مكرر في التوزيعة`;
    case 'tiles-missing':
      return say`ينقص التوزيعة ${f.and(problem.tiles)}`;
    case 'no-such-tile':
      return say`${problem.text} ليس حجرًا (الأحجار من 0-0 إلى ${[problem.highest, problem.highest].join('-')})`;
    case 'not-a-move':
      return say`${problem.text} ليس نقلة (تُكتب هكذا: ${'6-3, 3-5@6-3, draw, pass'})`;
    case 'round-unfinished':
      return 'الجولة لم تنته، لكن تليها أخرى';
    case 'match-over':
      return 'كانت المباراة قد انتهت';
    case 'round-over':
      return 'الجولة انتهت';
    case 'not-held':
      return say`ليس في اليد التي عليها الدور (اليد ${problem.seat + 1}) الحجر ${problem.tile}`;
    case 'must-lead':
      return say`يجب أن تكون البداية بالحجر ${problem.tile}`;
    case 'not-on-table':
      return say`الحجر ${problem.tile} ليس على الطاولة`;
    case 'fits-no-end':
      return say`${problem.written} لا يناسب أي طرف (المفتوح: ${f.and(problem.open)})`;
    case 'wrong-target':
      return say`${problem.written} لا يناسب أي طرف في ${problem.target} (المفتوح في غيره: ${f.and(problem.open)})`;
    case 'must-place':
      return say`الحجر ${problem.tile} مناسب، فيجب اللعب ولا يجوز ${problem.instead === 'draw' ? 'السحب' : 'التمرير'}`;
    case 'must-draw':
      return say`ما زال في الكومة ${tiles(problem.pile)}، فيجب السحب ولا يجوز التمرير`;
    case 'cannot-draw':
      return say`${NO_DRAW[problem.why]}، فيجب التمرير ولا يجوز السحب`;
  }
}

export function describeRefusal(refusal: Refusal): string {
  const text = cause(refusal);
  if (refusal.round === undefined) return text;
  return say`الجولة ${refusal.round}${refusal.move === undefined ? '' : say`، النقلة ${refusal.move}`}: ${text}`;
}
