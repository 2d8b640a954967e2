import type { OpponentsMessages } from '../en/opponents';
import { f, say } from './formats';
import { spell } from './names';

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
  spell,
  the: (level) => animals[level],
  who: (name, animal) => say`${animal} ${name}`,
  relative: (name, level) => say`${name} من عائلة ${animals[level]}`,
  remarks: { aha: 'أها!', stuck: 'لا شيء؟', sorry: 'عذرًا!' },
  beaten: (animal) => say`هزمت ${animal}!`,
  next: (opponent) => say`التالي: ${opponent}`,
  top: 'هذه قمة السلّم.',
  noMark: {
    assisted: 'لا يحسب السلّم إلا الفوز دون مساعدة.',
    shared: 'وصلتك هذه المباراة بالمشاركة، فلا يحسبها السلّم.',
    retry: 'لا يحسب السلّم المحاولة الثانية.',
    'stand-in': 'لعب روبوت أبسط بعض النقلات، فلا يحسب السلّم هذا الفوز.',
    short: 'لا يحسب السلّم مباراة هدفها أقل من هدف المباراة القصيرة.',
    partner: 'لا يحسب السلّم الفوز إذا كان الشريك أقوى من خصومك.',
  },
  master: {
    fetching: 'جارٍ تنزيل ما تعلمه الأسد…',
    missing: 'لا يلعب الأسد حتى يُنزَّل ما تعلمه. يُرجى التحقق من الاتصال.',
    unsupported: 'لا يستطيع الأسد اللعب في هذا المتصفح، إذ ينقصه WebAssembly SIMD. يمكنك اختيار خصم آخر.',
    stopped: 'توقف الأسد عن التفكير، ولن يلعب أحد مكانه.',
    retry: 'إعادة المحاولة',
  },
  bout: 'مباراة قصيرة',
  lengths: {
    bout: (target) => say`مباراة قصيرة حتى ${f.number(target)}`,
    full: (target) => say`مباراة كاملة حتى ${f.number(target)}`,
  },
  crown: 'مباراة كاملة: وجائزتها تاج.',
  playWith: (name) => say`اللعب مع ${name}`,
  joins: (name) => say`وجه جديد بين حيواناتك: ${name}!`,
};
