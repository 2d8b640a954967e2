import type { BestMoveMessages } from '../en/best-move';
import { say } from './formats';

export const bestMove: BestMoveMessages = {
  title: 'ألغاز أفضل نقلة',
  about: 'لكل وضع هدف لا تضمنه إلا أفضل النقلات، واللعب فيه حتى النهاية.',
  puzzle: (number) => say`اللغز ${number}`,
  daily: 'لغز اليوم',
  intro: (number) => say`إحماء ${number}`,
  grades: { intro: 'إحماء', easy: 'سهل', medium: 'متوسط', hard: 'صعب', club: 'ألعاب النوادي', team: 'مع شريك' },
  themes: {
    out: 'الإنهاء',
    block: 'القفلة',
    starve: 'فرض التمرير',
    partner: 'مساعدة الشريك',
    fives: 'عدّ الخمسات',
    shed: 'خسارة أقل',
    capicua: 'كابيكوا',
    chuchazo: 'تشوتشاسو',
    passAround: 'تمرير الجميع',
    lightestHand: 'أخف يد',
  },
  tables: {
    'all-fives-2v2': 'الخمسات بفريقين',
    small: 'النقاط للفائز',
    'small-fives': 'خمسات بلا سحب',
    'small-partners': 'فريقان بلا سحب',
  },
  list: {
    solved: 'المحلولة',
    progress: (solved, all) => say`${solved} من ${all}`,
    streak: 'السلسلة',
    bestStreak: 'أطول سلسلة',
    next: 'اللغز التالي غير المحلول',
    allSolved: 'حللتها كلها. أحسنت!',
    unsolvedPuzzle: (title, theme) => say`${title}: ${theme}`,
    solvedPuzzle: (title, theme) => say`${title}: ${theme}، محلول`,
  },
  missing: { title: 'لا يوجد هذا اللغز', text: (count) => say`الألغاز مرقمة من 1 إلى ${count}.` },
  all: 'كل الألغاز',
  next: 'اللغز التالي',
};
