import type { StatisticsMessages } from '../en/statistics';
import { f, rounds, say } from './formats';

const choices = (count: number): string =>
  f.count(count, 'اختيار', 'اختيار واحد', 'اختيارين', 'اختيارات', 'اختيارًا', 'اختيار');

export const statistics: StatisticsMessages = {
  empty: { title: 'لا شيء للعدّ بعد', text: 'بعد إنهاء مباراة تظهر هنا انتصاراتك وسلاسلك وحظك.' },
  kind: {
    label: 'المباريات',
    unassisted: (count) => say`دون مساعدة (${count})`,
    assisted: (count) => say`بمساعدة (${count})`,
    note: 'تكون المباراة بمساعدة إذا أخذت تلميحًا أو تراجعت عن نقلة أو رأيت التوزيعة من قبل، أو إذا ناب روبوت أبسط.',
    none: 'لا مباراة منتهية من هذا النوع بعد.',
  },
  played: 'المباريات',
  won: 'الانتصارات',
  share: 'نسبة الفوز',
  streak: 'انتصارات متتالية',
  bestStreak: 'أطول سلسلة',
  level: {
    title: 'مستواك',
    notYet: (choices, needed, game) =>
      say`يراجع المدرب مبارياتك المنتهية من تلقاء نفسه. يحتاج إلى ${f.number(needed)} قرارًا بلا مساعدة في لعبة «${game}» بين لاعبَين. لديه حتى الآن ${f.number(choices)}.`,
    like: (opponent) => say`لعبك مثل لعب ${opponent}`,
    range: (weakest, strongest) => say`على الأرجح بين ${weakest} و${strongest}.`,
    narrow: 'لا خصم آخر بهذا القرب.',
    about: (count, top, game) =>
      say`من ${choices(count)} في آخر مبارياتك في «${game}» للاعبَين، مهما كان حظ التوزيع. ينتهي المقياس عند ${top}.`,
  },
  wins: { title: 'الانتصارات', byGame: 'حسب اللعبة', byLevel: 'حسب المستوى', byPlayers: 'حسب عدد اللاعبين' },
  mistakes: {
    title: 'كلفة الأخطاء',
    about: 'النقاط الضائعة في كل اختيار، في الجولات التي روجعت حتى الآن. الأقل أفضل.',
    none: 'تظهر كلفة أخطائك هنا بعد أن يراجع المدرب مباراة.',
    average: (cost, count) => say`في المتوسط ${f.number(cost, 2)} نقطة للاختيار، من ${choices(count)}.`,
    chart: (first, last) =>
      say`رسم لكلفة الاختيار مع الوقت: ${f.number(first, 2)} نقطة في البداية، و${f.number(last, 2)} مؤخرًا.`,
    asTable: 'عرض في جدول',
    until: 'حتى',
    matches: 'المباريات',
    choices: 'الاختيارات',
    cost: 'الكلفة',
  },
  roundMistakes: {
    title: 'كلفة الأخطاء بالجولات',
    about: 'ما يضيع من فرصة الفوز بالجولة في كل اختيار، بالنسبة المئوية، في الألعاب التي تعدّ الجولات. الأقل أفضل.',
    average: (cost, count) => say`في المتوسط ${f.number(cost, 2)}٪ للاختيار، من ${choices(count)}.`,
    chart: (first, last) =>
      say`رسم لكلفة الاختيار مع الوقت: ${f.number(first, 2)}٪ في البداية، و${f.number(last, 2)}٪ مؤخرًا.`,
  },
  leftOut: 'لا تُحسب المباريات المشارَكة ولا المحاولات الثانية ولا ألعاب النجوم.',
  luck: {
    title: 'حظك',
    about: (count) => say`للاعب واحد في جولة واحدة، متوسط ${rounds(count)}.`,
    bots: 'الروبوتات',
    doubles: 'الدبلات في التوزيع',
    pips: 'النقاط في التوزيع',
    draws: 'مرات السحب',
    note: 'يتعادل التوزيع كلما زاد اللعب. والسحب يتأثر أيضًا بلعب الجميع.',
    hands: {
      same: 'جاءت أحجارك بثقل أحجار الروبوتات تقريبًا.',
      heavier: 'حتى الآن جاءت أحجارك أثقل من أحجار الروبوتات.',
      lighter: 'حتى الآن جاءت أحجارك أخف من أحجار الروبوتات.',
    },
  },
  feats: {
    roundsWon: 'جولات مكسوبة',
    blocksWon: 'إغلاقات مكسوبة',
    passesForced: 'تمريرات مفروضة',
    capicuas: 'مرات الكابيكوا',
  },
};
