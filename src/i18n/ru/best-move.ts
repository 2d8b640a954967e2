import type { BestMoveMessages } from '../en/best-move';
import { f } from './formats';

export const bestMove: BestMoveMessages = {
  title: 'Задачи на лучший ход',
  about: 'В каждой позиции есть цель, которую обеспечат только лучшие ходы. Доиграйте до конца.',
  puzzle: (number) => `Задача ${f.number(number)}`,
  daily: 'Задача дня',
  intro: (number) => `Разминка ${f.number(number)}`,
  grades: {
    intro: 'Разминка',
    easy: 'Лёгкие',
    medium: 'Средние',
    hard: 'Трудные',
    club: 'Клубные игры',
    team: 'В паре',
  },
  themes: {
    out: 'Выход',
    block: 'Рыба',
    starve: 'Прокатить соперника',
    partner: 'Помощь напарнику',
    fives: 'Счёт пятёрок',
    shed: 'Проиграть меньше',
    capicua: 'Капикуа',
    chuchazo: 'Чучасо',
    passAround: 'Прокатить всех',
    lightestHand: 'Самая лёгкая рука',
  },
  tables: {
    'all-fives-2v2': 'Пятёрки 2 на 2',
    small: 'Очки — победителю',
    'small-fives': 'Пятёрки без базара',
    'small-partners': 'Пары без базара',
  },
  list: {
    solved: 'Решено',
    progress: (solved, all) => `${f.number(solved)} из ${f.number(all)}`,
    streak: 'Серия',
    bestStreak: 'Лучшая серия',
    next: 'Следующая нерешённая',
    allSolved: 'Вы решили все. Отлично!',
    unsolvedPuzzle: (title, theme) => `${title}: ${theme}`,
    solvedPuzzle: (title, theme) => `${title}: ${theme}, решена`,
  },
  missing: { title: 'Такой задачи нет', text: (count) => `Задачи пронумерованы от 1 до ${f.number(count)}.` },
  all: 'Все задачи',
  next: 'Следующая задача',
};
