import type { OpponentsMessages } from '../en/opponents';
import { say } from './formats';

const animals: OpponentsMessages['animals'] = {
  easy: 'الكتكوت',
  'rung-2': 'الضفدع',
  'rung-3': 'الخنزير',
  'rung-4': 'الهامستر',
  'rung-5': 'الأرنب',
  'rung-6': 'الكلب',
  medium: 'القطة',
  'rung-8': 'القندس',
  'rung-9': 'الثعلبة',
  hard: 'الذئب',
  expert: 'البوم',
  master: 'الأسد',
};

export const opponents: OpponentsMessages = {
  animals,
  the: (level) => animals[level],
  who: (name, animal) => say`${animal} ${name}`,
  relative: (name, level) => say`${name} من عائلة ${animals[level]}`,
  level: (rung) => say`المستوى ${rung}`,
  remarks: { aha: 'أها!', stuck: 'لا شيء؟', sorry: 'عذرًا!' },
  beaten: (animal) => say`هزمت ${animal}!`,
  next: (name, animal) => say`التالي: ${animal} ${name}`,
  top: 'هذه قمة السلّم.',
  noMark: {
    assisted: 'لا يحسب السلّم إلا الفوز دون مساعدة.',
    shared: 'وصلتك هذه المباراة بالمشاركة، فلا يحسبها السلّم.',
    retry: 'لا يحسب السلّم المحاولة الثانية.',
    'stand-in': 'لعب روبوت أبسط بعض النقلات، فلا يحسب السلّم هذا الفوز.',
    short: 'لا يحسب السلّم إلا الفوز حتى هدف اللعبة أو أكثر.',
    partner: 'لا يحسب السلّم الفوز إذا كان الشريك أقوى من خصومك.',
  },
  master: {
    fetching: 'جارٍ تنزيل ما تعلمه الأسد…',
    missing: 'لا يلعب الأسد حتى يُنزَّل ما تعلمه. يُرجى التحقق من الاتصال.',
    unsupported: 'لا يستطيع الأسد اللعب في هذا المتصفح، إذ ينقصه WebAssembly SIMD. يمكنك اختيار خصم آخر.',
    stopped: 'توقف الأسد عن التفكير، ولن يلعب أحد مكانه.',
    retry: 'إعادة المحاولة',
  },
};
