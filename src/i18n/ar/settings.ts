import type { SettingsMessages } from '../en/settings';
import { say } from './formats';

export const settings: SettingsMessages = {
  language: 'اللغة',
  pace: 'السرعة',
  paces: { relaxed: 'هادئة', normal: 'عادية', fast: 'سريعة' },
  theme: 'الطاولة',
  themes: { green: 'خضراء', blue: 'ليلية', wood: 'خشبية', light: 'فاتحة', contrast: 'تباين عالٍ' },
  switches: {
    sound: 'الصوت',
    vibration: 'الاهتزاز',
    highlight: 'إبراز الأحجار المناسبة',
    placeScores: 'عرض نقاط كل مكان',
    autoDraw: 'السحب والتمرير عني',
    reactions: 'تفاعل الخصوم بنظرة أو كلمة',
    colouredPips: 'نقاط ملونة',
    numerals: 'أرقام بدل النقاط',
    letterKeys: 'الحروف اختصارات',
  },
  placeScore: (count) => (count > 0 ? say`يسجل ${count}` : 'لا يسجل شيئًا'),
};
