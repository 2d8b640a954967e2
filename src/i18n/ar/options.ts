import { scoresInStars, type Rules } from '../../engine';
import type { OptionsMessages } from '../en/options';
import type { Brief, Recall } from '../types';
import { f, points, say, tiles } from './formats';
import { isFemale } from './names';

const DOUBLES = {
  branch: 'كل دبل يفتح فروعًا من كل جهاته.',
  spinner: 'أول دبل وحده يتفرع، بعد تغطية جانبيه الطويلين.',
  line: 'السلسلة خط واحد بطرفين.',
};

const DRAW = {
  'until-playable': 'من لا يجد حجرًا مناسبًا يسحب حتى يجده.',
  one: 'من لا يجد حجرًا مناسبًا يسحب واحدًا، ثم يلعبه أو يمرّر.',
  none: 'من لا يجد حجرًا مناسبًا يمرّر دوره.',
};

function leadOf({ lead, top, love }: Rules): string {
  const double = top === 'highest' ? 'أكبر دبل' : 'أصغر دبل';
  return {
    'highest-double': say`يبدأ كل جولة ${double}.`,
    free: say`يبدأ من معه ${double}، بأي حجر.`,
    winner: say`يبدأ من أنهى أحجاره. وفي الأول وبعد القفلة يبدأ ${double}.`,
    rotate: 'البداية بالتناوب، بأي حجر.',
    'round-winner': say`الفائز بالجولة يبدأ التالية. وفي الأول وبعد التعادل${love ? ' أو المسح' : ''} يبدأ ${double}.`,
    next: say`يبدأ ${double}. وفي الجولات التالية بالتناوب، بأي حجر.`,
  }[lead];
}

const PIPS_TAKEN = {
  others: 'النقاط الباقية لدى خصومك',
  all: 'كل النقاط الباقية في الأيدي',
  difference: 'نقاط خصومك مطروحًا منها نقاط جانبك',
};

function blockOf({ block, teams, scoring }: Rules): string {
  const pips = block === 'lightest-hand' ? 'الفريق صاحب أخف يد' : 'الفريق الأقل نقاطًا';
  const winner = block === 'fewest-tiles' ? 'الأقل أحجارًا، ثم الأقل نقاطًا' : teams ? pips : 'الأقل نقاطًا';
  if (scoring === 'fives-and-threes') return 'القفلة تنهي الجولة ولا تعطي نقاطًا.';
  return say`في القفلة يفوز ${winner}. ${scoring === 'own-pips' ? 'ولا يُضاف شيء للمتعادلين' : 'وعند التعادل لا نقاط لأحد'}.`;
}

const brief: Brief = {
  scoring: ({ scoring, target, teams }) =>
    ({
      'own-pips': say`تُضاف إلى الخاسر نقاط يده. النهاية عند ${target}.`,
      'winner-takes': say`للفائز النقاط الباقية في الأيدي. النهاية بعد الجولة التي يبلغ فيها المجموع ${target}.`,
      fives: say`نقاط حين يكون مجموع الأطراف 5 أو 10 أو 15… حتى ${target}.`,
      rounds: say`يفوز أول ${teams ? 'فريق' : 'لاعب'} يبلغ ${target}.`,
      'fives-and-threes': 'إذا قبل مجموع الأطراف القسمة على خمسة أو ثلاثة فلك ناتجها.',
    })[scoring],
  partner: (name) => say`${isFemale(name) ? 'شريكتك' : 'شريكك'} ${name}.`,
  extras: (names) => say`وأيضًا: ${f.and(names)}.`,
};

const recall: Recall = {
  scoring(rules) {
    const { scoring, target } = rules;
    const first = say`يفوز أول من يبلغ ${target}.`;
    return {
      'own-pips': say`إذا خسرت الجولة حُسبت عليك النقاط الباقية ${rules.teams ? 'لدى فريقك' : 'في يدك'}. تنتهي المباراة حين يبلغ أحد ${target}.`,
      'winner-takes': say`إذا فزت بالجولة فلك ${PIPS_TAKEN[rules.collect]}. الجولة التي يبلغ فيها جانب ${target} تُلعب إلى آخرها، ثم يفوز المجموع الأعلى.`,
      'fives-and-threes': say`تُجمع الأطراف، ويُحسب نصفا الدبل. إذا قبل المجموع القسمة على خمسة أو ثلاثة فلك ناتجها: 9 تعطي 3، و15 تعطي 8. وللإنهاء نقطة أخرى. ويُلغى التسجيل الذي يتجاوز ${target}.`,
      fives: say`إذا جعلت مجموع الأطراف 5 أو 10 أو 15… فلك ذلك المجموع. يُحسب نصفا الدبل حتى يُغطى جانباه الطويلان، ثم لا يُحسب. ${first}`,
      rounds: say`إذا فزت بالجولة فلك ${scoresInStars(rules) ? 'نجمة' : 'علامة'}. ${first}`,
    }[scoring];
  },
  collect: (rules) => say`وإذا فزت بالجولة فلك أيضًا ${PIPS_TAKEN[rules.collect]}، بالتقريب إلى أقرب خمسة.`,
  entry: ({ entry, scoring }) =>
    scoring === 'fives'
      ? say`يجب أن يكون أول تسجيل لك ${entry} أو أكثر.`
      : say`ما دام رصيدك صفرًا لا يُكتب أقل من ${points(entry)}.`,
  love: () => 'ستة مقابل صفر: إذا فاز بجولة آخر جانب ما زال على الصفر مُسحت كل العلامات.',
  loneBlank: ({ loneBlank }) => say`إذا بقي 0-0 وحده في يدك حُسب ${points(loneBlank)}.`,
  finishes: () => say`الإنهاء بدبل يساوي 2، وعلى طرفين مختلفين 3، وبدبل على الطرفين 4.`,
  carry: () => 'القفلة المتعادلة تؤجل نقطة للفائز التالي.',
  redeal: () => 'خمسة دبلات في يد واحدة تعيد التوزيع.',
  reserve: ({ reserve }) => say`لا يُسحب آخر ${reserve > 1 ? 'حجرين' : 'حجر'} في الكومة.`,
  top: () => say`أصغر دبل هو 1-1، ويأتي 0-0 أخيرًا.`,
  capicua: ({ capicua }) => say`كابيكوا، ${capicua}: الإنهاء بحجر يناسب طرفين مختلفين.`,
  chuchazo: ({ chuchazo }) => say`تشوتشاسو، ${chuchazo}: الإنهاء بالحجر 0-0.`,
  openingPass: ({ openingPass }) =>
    say`تمرير البداية، ${openingPass}: يمرّر اللاعب التالي على بدايتك. و${2 * openingPass} إن لم تكن دبلًا.`,
  passAround: ({ passAround }) => say`تمرير الجميع، ${passAround}: يمرّر الآخرون كلهم على حجرك.`,
  roundPrizes: () => say`للجولات الأربع الأولى جوائز: 100 و75 و50 و25.`,
  teams: (_, partner) => say`${partner} في فريقك: الفوز والخسارة لكما معًا.`,
  set: () => say`طقم دبل تسعة: 55 حجرًا، من 0-0 إلى 9-9.`,
  handSize: ({ handSize, openHands }) =>
    say`لكل لاعب ${tiles(handSize)}${openHands ? ' مكشوفة' : ''}. يوصل الحجر برقم مفتوح مثله، والهدف إنهاء أحجارك أولًا.`,
  doubles: ({ doubles }) => DOUBLES[doubles],
  playAgain: () => 'بعد الدبل لك دور آخر إن أمكن.',
  draw: ({ draw }) => DRAW[draw],
  block: blockOf,
  lead: leadOf,
  firstLead: () => 'تبدأ هذه الجولةَ الأولى اليدُ التي بدأتها من قبل، بأي حجر.',
};

export const options: OptionsMessages = {
  game: 'أي دومينو هي لعبتك؟',
  groups: {
    first: 'لك',
    classic: 'الكلاسيكية',
    club: 'أمريكا اللاتينية والكاريبي',
    europe: 'روسيا وبريطانيا',
    world: 'تُلعب في كل مكان',
    beginners: 'للأطفال والمبتدئين',
  },
  tableSettings: 'اللاعبون والمستوى',
  long: 'مباراة طويلة: قد تستغرق عشرات الجولات. يمكنك التوقف والعودة في أي وقت.',
  myTable: {
    name: 'طاولتي',
    about: 'عند حفظ القواعد أعلاه تظهر أول القائمة.',
    keep: 'حفظ باسم «طاولتي»',
    replace: 'استبدال «طاولتي»',
    kept: 'حُفظت باسم «طاولتي».',
    undo: 'تم الحفظ. تراجع',
    forget: 'نسيان «طاولتي»',
    unforget: 'تم النسيان. تراجع',
    spares: 'من نسخك الاحتياطية',
    use: (rules) => say`جعلها «طاولتي»: ${rules}`,
    share: 'مشاركة «طاولتي»',
    shareAbout: 'من يفتح هذا الرابط يلعب بقواعدك ويمكنه حفظها.',
  },
  presets: {
    classic: { name: 'الكلاسيكية', about: 'كل دبل يتفرع. الأقل نقاطًا يفوز.' },
    'classic-2v2': { name: 'الكلاسيكية بفريقين', about: 'الكلاسيكية مع شريك في المقعد المقابل.' },
    'first-steps': { name: 'الخطوات الأولى', about: 'كلاسيكية قصيرة والأيدي مكشوفة.' },
    draw: { name: 'السحب', about: 'خط واحد بطرفين. الأكثر نقاطًا يفوز.' },
    block: { name: 'القفل', about: 'خط واحد بلا سحب. الأكثر نقاطًا يفوز.' },
    partners: { name: 'الشراكة', about: 'اثنان ضد اثنين في خط واحد. الأكثر نقاطًا يفوز.' },
    'all-fives': { name: 'الخمسات', about: say`نقاط حين يكون مجموع الأطراف 5 أو 10 أو 15…` },
    stars: { name: 'النجوم', about: 'نجمة لكل جولة، حتى ثلاث. بلا حساب.' },
    dominican: { name: 'الدومينيكانية', about: say`فريقان حتى 200. للكابيكوا والتمرير 25.` },
    'puerto-rican': { name: 'البورتوريكية', about: say`فريقان حتى 500، مع جوائز وكابيكوا وتشوتشاسو.` },
    venezuelan: { name: 'الفنزويلية', about: say`فريقان حتى 100. البداية تدور حول الطاولة.` },
    cuban: { name: 'الكوبية', about: 'فريقان بطقم دبل تسعة: عشرة أحجار لكل لاعب.' },
    jamaican: { name: 'الجامايكية', about: 'فريقان. الفوز بست جولات متتالية.' },
    'cut-throat': { name: 'كلٌّ لنفسه', about: 'أربعة لاعبين بلا شركاء. حتى ست جولات.' },
    brazilian: { name: 'البرازيلية', about: say`فريقان حتى 6. الإنهاء الجميل يساوي حتى 4.` },
    kozel: { name: 'كوزيل', about: say`لعبة روسية بفريقين. من يبلغ 101 هو الماعز.` },
    'fives-and-threes': { name: 'خمسات وثلاثات', about: say`لعبة بريطانية: الهدف 61 بالضبط.` },
  },
  houseRules: 'قواعد خاصة',
  houseRulesAbout: 'لكل طاولة قواعدها. لا يظهر هنا إلا ما يخص هذه اللعبة.',
  topics: { deal: 'التوزيع والبداية', play: 'اللعب', score: 'الحساب', bonus: 'المكافآت' },
  openHands: 'أيدٍ مكشوفة',
  playerCount: (players) => f.count(players, 'لاعب', 'لاعب واحد', 'لاعبان', 'لاعبين', 'لاعبًا', 'لاعب'),
  mixedLevels: 'مختلط',
  off: 'بلا',
  otherTarget: 'آخر',
  otherTargetLabel: 'هدفك الخاص',
  targetRange: (min, max) => say`عدد صحيح من ${min} إلى ${max}`,
  yourName: 'اسمك',
  badLink: (cause) => say`هذا الرابط لا يصف مباراة. ${cause}. يمكنك اختيار واحدة هنا.`,
  badParameter: (key, given, choices) => say`يجب أن يكون "${key}" ${f.or(choices)}، لا ${given}`,
  lowWins: 'الأقل نقاطًا يفوز',
  highWins: 'الأكثر نقاطًا يفوز',
  exactWins: (target) => say`الفوز ببلوغ ${target} بالضبط`,
  allOfThem: 'كل قواعد هذه المباراة',
  brief,
  marksWin: 'علامة لكل جولة',
  starsWin: 'نجمة لكل جولة',
  recall,
};
