import type { Pip } from '../../engine';
import type { PartnerMessages } from '../en/partner';
import { f, say } from './formats';

const and = (pips: readonly Pip[]): string => f.and(pips.map((pip) => f.number(pip)));
const or = (pips: readonly Pip[]): string => f.or(pips.map((pip) => f.number(pip)));

export const partner: PartnerMessages = {
  ask: (name) => say`لماذا يا ${name}؟`,
  askBriefly: 'لماذا؟',
  title: (name) => say`شرح ${name}`,
  myMove: (move) => say`لعبتُ ${move}`,
  yourMove: (move) => say`نقلة جيدة: ${move}`,
  myHand: 'أحجاري حينها',
  yourHand: 'أحجارك حينها',
  nothing: 'لا تحتاج أي نقلة من نقلاتي في هذه الجولة إلى شرح.',

  could: {
    respect: (rival, pips) => say`كان الافتتاح بدبلك، وكان بوسعي أن أعطيك رقمك ${and(pips)} بلعب ${rival}.`,
    cover: (rival, pips) => say`افتتحوا بالدبل، وكان بوسعي ألا أترك لهم ${and(pips)} بلعب ${rival}.`,
    spare: (rival, pips) => say`رأيتُ تمريرك على ${and(pips)}، وكان بوسعي أن أمنحك فرصة بلعب ${rival}.`,
    press: (rival, _, next) => say`كان بوسعي ترك ${next} بلا نقلة بلعب ${rival}.`,
    support: (rival, pips) => say`كانت أحجارك أقل، وكان بوسعي أن أعطيك رقمك ${and(pips)} بلعب ${rival}.`,
  },
  forced: {
    covered: (pips) => say`لم يكن أمامي إلا أن أغطي رقمك ${and(pips)}.`,
    shutOut: (pips) => say`اضطررتُ ألا أترك إلا ${and(pips)}، مع أنني رأيت تمريرك على ذلك.`,
  },
  kept: {
    respect: (pips) => say`كان الافتتاح بدبلك، فحرصتُ على أن يكون رقمك ${and(pips)} مفتوحًا.`,
    cover: (pips) => say`افتتحوا بالدبل، ولم أترك لهم ${and(pips)} مفتوحًا.`,
    spare: (pips) => say`رأيتُ تمريرك، فتركتُ ${and(pips)} لأمنحك فرصة.`,
    press: (pips, next) => say`لم أترك إلا ${and(pips)}: رأيتُ تمرير ${next} على ذلك.`,
    strength: (pips) => say`افتتحتُ من قوتي: لم يكن عندي رقم أكثر من ${and(pips)}.`,
    repeat: (pips) => say`أريتك رقمي ${and(pips)} مرة أخرى، وبقي عندي منه.`,
    support: (pips) => say`كانت أحجارك أقل، فحرصتُ على أن يكون رقمك ${and(pips)} مفتوحًا.`,
  },
  praised: {
    respect: (pips) => say`افتتحتُ بالدبل، ونقلتك ضمنت أن يكون رقمي ${and(pips)} مفتوحًا.`,
    cover: (pips) => say`افتتحوا بالدبل، ونقلتك لم تترك لهم ${and(pips)} مفتوحًا.`,
    spare: (pips) => say`كنتُ قد مرّرت، ونقلتك تركت ${and(pips)} لتمنحني فرصة.`,
    press: (pips, next) => say`نقلتك لم تترك إلا ${and(pips)}، بعد تمرير ${next} على ذلك.`,
    strength: (pips) => say`كان افتتاحك من قوتك: ${and(pips)}.`,
    repeat: (pips) => say`نقلتك أرتني رقمك ${and(pips)} مرة أخرى.`,
    support: (pips) => say`كانت أحجاري أقل، ونقلتك ضمنت أن يكون رقمي ${and(pips)} مفتوحًا.`,
  },
  ends: (pips) => say`كان على الأطراف ${and(pips)}.`,
  why: 'لماذا هذه النقلة؟',
  whyInstead: (move) => say`فلماذا لعبتُ ${move}؟`,
  slip: 'لم يكن عندي سبب وجيه لترك ذلك. عذرًا!',
  search: (rival) => say`فكّرتُ في الأحجار التي قد تكون معكم، وكان لعب ${rival} أسوأ.`,

  reasons: {
    repeats: (pip) => say`يكرر الرقم ${f.number(pip)}، فيُري الشريك رقمًا ما زال في اليد.`,
    covers: (pip) => say`يغطي الرقم ${f.number(pip)} الذي افتتح الخصمان بدبله.`,
  },
  shown: (names) => say`فُتح من ${f.and(names)}.`,
  byPartner: 'حسب الشريك',
  wonWith: (names) => say`فوز مع ${f.and(names)}.`,
  sameAsExpert: 'في هذه اللعبة يلعب الأسد تمامًا مثل البوم.',
  onlyCustoms:
    'ترك دبل افتتاح الشريك مفتوحًا وتغطية دبل الخصمين عُرفان: بالقياس نفسه لا يكادان يغيّران شيئًا. يلتزم بهما شريكك لأن أغلب الطاولات تتوقع ذلك.',
  lessons: {
    repeat: {
      about: 'بعد فتح رقم، يحسن تكراره ما دام في يدك منه. ينفد عند الآخرين، ويعرف شريكك ما معك.',
      goal: ({ pips }) => say`أرقامك السابقة: ${and(pips)}. المطلوب تكرار رقم يبقى في يدك منه.`,
      does: ({ score }) => (score > 0 ? 'يكرر رقمك، ويبقى في يدك منه' : 'لا يكرر رقمًا يبقى في يدك منه'),
    },
    feed: {
      about:
        'الرقم الذي فتحه شريكك هو غالبًا رقمه القوي. إن كان معك أيضًا فيحسن فتحه من جديد: لا يبقى منه للخصمين إلا القليل.',
      goal: ({ pips }, bot) => say`${bot} في فريقك، وأرقامه: ${and(pips)}. المطلوب فتح رقم منها يبقى في يدك منه.`,
      does: ({ score }, bot) => say`${score > 0 ? 'يفتح' : 'لا يفتح'} رقمًا من أرقام ${bot} يبقى في يدك منه`,
    },
    pinch: {
      about: 'أمامك خصمان، فما ينقص اللاعب الذي بعد شريكك مهم أيضًا. إن بقيت تلك الأرقام مفتوحة استطاع شريكك إبقاءها.',
      goal: ({ pips }, bot) => say`دور ${bot} بعد شريكك، وليس مع ${bot} ${or(pips)}. المطلوب ألا يبقى غير ذلك مفتوحًا.`,
      does: ({ score, pips }, bot) =>
        score === 1 ? say`لا يترك إلا ${and(pips)}، وليس مع ${bot} منه` : say`يترك رقمًا قد يكون مع ${bot}`,
    },
    partner: {
      about:
        'لا يحسن فتح رقم مرّر عليه شريكك إن لم يبقَ في يدك منه، فهو لا ينفع إلا الخصمين. أما إن بقي معك منه، أو كان ينقص اللاعب التالي أيضًا، فلا بأس.',
      goal: ({ pips }, bot) => say`${bot} في فريقك، وليس مع ${bot} ${or(pips)}. المطلوب ألا يُفتح رقم ينقصكما معًا.`,
      does: ({ score }, bot) =>
        score < 0 ? say`يفتح رقمًا ليس معك ولا مع ${bot}` : say`لا يفتح رقمًا سبق تمرير ${bot} عليه`,
    },
  },
};
