import type { ExerciseMessages } from '../en/exercise';
import type { Who } from '../types';
import { f, held, points, say, tiles, to } from './formats';

const only = (isOnly: boolean): string => (isOnly ? ' فقط' : '');
const whom = (who: Who): string => (who.you ? 'ك' : say` ${who.name}`);

export const exercise: ExerciseMessages = {
  right: 'صحيح!',
  goOn: 'دورك، واللعب مستمر.',
  titles: { missed: 'هذا يضيّع الهدف.', shown: 'الحل', met: 'تحقق الهدف!' },
  retry: 'محاولة أخرى',
  reveal: 'عرض الحل',
  otherPair: 'الفريق الآخر',
  tile: (tile) => say`الحجر ${tile}`,
  tileOn: (tile, target) => say`الحجر ${tile} على ${target}`,
  goal: {
    told: (name, tile) => say`جاء الحجر ${tile} في يد ${name}.`,
    winRound: 'المطلوب: ضمان الفوز بالجولة.',
    win: (margin) => say`المطلوب: ضمان الفوز بفارق ${points(margin)} أو أكثر.`,
    hold: 'المطلوب: ألا تكلفك الجولة أي نقطة.',
    lose: (margin) => say`لا فوز مضمون هنا. المطلوب: ألا تزيد الخسارة على ${points(margin)}.`,
    gain: (gain, rival) => say`المطلوب من الآن: التفوق على ${rival} بفارق ${gain} أو أكثر.`,
    keepUp: (rival) => say`المطلوب من الآن: ألا تقل نقاطك عن نقاط ${rival}.`,
    concede: (loss, rival) => say`المطلوب من الآن: ألا يزيد تفوق ${rival} عليك على ${loss}.`,
  },
  faults: {
    letsIn: (who, tile) => say`يتيح ${to(who)} لعب ${tile} بدل التمرير`,
    sheds: (who, tile) => say`يتيح ${to(who)} التخلص من ${tile}`,
    stuck: (who, tile) => say`يترك ${tile} عالقًا ${held(who)}`,
    shutsOut: (who, pips) => say`يجبر${whom(who)} على التمرير، لعدم وجود ${f.or(pips)}`,
    paysCount: (who, count, tile) => say`يتيح ${to(who)} تسجيل ${count} بالحجر ${tile}`,
    paysBonus: (who, count, bonus) => say`يتيح ${to(who)} كسب ${points(count)} ${bonus}`,
    forgoesCount: (count, best) =>
      count > 0 ? say`يعطي جانبك ${points(count)} من الخمسات بدل ${best}` : say`يضيّع ${points(best)} من الخمسات`,
    forgoesBonus: (count, bonus) => say`يضيّع ${points(count)} ${bonus}`,
    risks: (who, tile) =>
      who.you ? say`يتركك للتخمين، ويتبين أن ${tile} خطأ` : say`يترك الاختيار ${to(who)}، وقد يقع على ${tile}`,
    short: 'لا يكفي',
  },
  bonuses: {
    capicua: 'عن حجر أخير يناسب الطرفين',
    chuchazo: say`عن الإنهاء بالحجر 0-0`,
    openingPass: 'عن تمرير بعد البداية مباشرة',
    passAround: 'عن تمرير الجميع',
  },
  outcome: {
    out: (who) => say`يكون الإنهاء ${to(who)}`,
    blocked: 'تُقفل اللعبة',
    both: (how, score) => say`${how}، و${score}`,
    wonRound: 'الجولة لك',
    lostRound: 'الجولة عليك',
    nothing: 'لا نقاط لأحد',
    won: (margin, isOnly) => say`الفوز لك بفارق ${points(margin)}${only(isOnly)}`,
    lost: (margin, isOnly) => say`الخسارة عليك بفارق ${points(margin)}${only(isOnly)}`,
    level: (rival) => say`نقاطك في هذا اللغز مثل نقاط ${rival}`,
    gained: (gain, rival, isOnly) => say`نقاطك في هذا اللغز تزيد على نقاط ${rival} بفارق ${gain}${only(isOnly)}`,
    conceded: (loss, rival, isOnly) => say`نقاطك في هذا اللغز تقل عن نقاط ${rival} بفارق ${loss}${only(isOnly)}`,
  },
  why: {
    missed: (fault, outcome) => say`${fault}: ${outcome}`,
    plain: (clause) => say`${clause}.`,
    onThisDeal: (clause) => say`إذا كانت الأحجار هكذا: ${clause}.`,
    key: (move) => say`الحل: ${move}.`,
    instead: (clause) => say`أما كنقلة أولى: ${clause}.`,
    insteadElsewhere: (clause) => say`كنقلة أولى في توزيعة أخرى ممكنة: ${clause}.`,
  },
  clues: {
    title: 'المعروف لك',
    unseen: 'لم تظهر',
    unseenTiles: (unseen) => say`أحجار لم تظهر لك: ${f.and(unseen)}.`,
    no: 'بلا',
    lacks: (name, pips) => say`ليس لدى ${name} ${f.or(pips)}.`,
    holds: (name, count) => say`لدى ${name} ${tiles(count)}:`,
    holdsSome: (name, count) => say`لدى ${name} ${count} من هذه:`,
    notDealt: (higher, lead) => say`لم يوزَّع ${f.or(higher)} على أحد، وإلا لما كانت البداية بالحجر ${lead}.`,
  },
  line: { label: 'كيف تستمر الجولة', back: 'النقلة السابقة', forward: 'النقلة التالية' },
};
