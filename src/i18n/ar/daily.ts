import type { DailyMessages } from '../en/daily';
import { say } from './formats';

export const daily: DailyMessages = {
  calendar: 'التقويم',
  earlier: 'الشهر السابق',
  later: 'الشهر التالي',
  deal: 'توزيعة اليوم',
  dealAbout: 'جولة واحدة، هي نفسها للجميع. تُحسب محاولتك الأولى.',
  trail: 'مسار اليوم',
  trailAbout: 'سهل يوم الاثنين وصعب يوم الأحد.',
  trailSolved: 'تم حل المسار',
  puzzle: 'أفضل نقلة لليوم',
  puzzleAbout: 'وضع واحد، ونقلة واحدة هي الأفضل.',
  puzzleSolved: 'وجدت أفضل نقلة',
  puzzleOf: (day) => say`لغز ${day}`,
  oneRound: 'جولة واحدة من الكلاسيكية',
  practice: 'للتدريب فقط',
  compare: 'مقارنة',
  inShort: (edge) => (edge === 0 ? 'تعادل' : say`${edge > 0 ? 'فوز' : 'خسارة'} بفارق ${Math.abs(edge)}`),
  sameTiles: (opponent) => say`الأحجار نفسها، ضد ${opponent}:`,
  thisTry: 'هذه المحاولة',
  firstTry: 'المحاولة الأولى',
  again: 'محاولة أخرى',
  share: 'مشاركة',
  shared: (game, date, edge, rivals) => say`${game} ${date}: نتيجتي ${edge} (${rivals}).`,
  notYet: 'لم يأت ذلك اليوم بعد على هذا الجهاز.',
  noSuchDate: say`لا تاريخ في هذا العنوان. يُكتب التاريخ هكذا: ${'2026-12-25'}.`,
};
