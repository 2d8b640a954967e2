import type { StatisticsMessages } from '../en/statistics';
import { f, rounds } from './formats';

const choices = (count: number): string => f.count(count, 'решение', 'решения', 'решений', 'решения');

export const statistics: StatisticsMessages = {
  empty: { title: 'Считать пока нечего', text: 'Закончите партию, и здесь появятся ваши победы, серии и удача.' },
  kind: {
    label: 'Партии',
    unassisted: (count) => `Без помощи (${f.number(count)})`,
    assisted: (count) => `С помощью (${f.number(count)})`,
    note: 'Партия сыграна с помощью, если вы брали подсказку, возвращали ход или уже видели раздачу, либо если бота подменял бот попроще.',
    none: 'Таких законченных партий пока нет.',
  },
  played: 'Сыграно',
  won: 'Выиграно',
  share: 'Доля побед',
  streak: 'Побед подряд',
  bestStreak: 'Лучшая серия',
  level: {
    title: 'Ваш уровень',
    notYet: (choices, needed, game) =>
      `Тренер сам разбирает законченные партии. Ему нужно ${f.number(needed)} решений без помощи в игре «${game}» вдвоём. Пока их ${f.number(choices)}.`,
    like: (opponent) => `Вы играете как ${opponent}`,
    range: (weakest, strongest) => `Скорее всего, не слабее, чем ${weakest}, и не сильнее, чем ${strongest}.`,
    narrow: 'Никто из других соперников не так близок.',
    about: (count, top, game) =>
      `Учтено ${choices(count)} из последних партий вдвоём (${game}), без поправки на везение. Верх шкалы — ${top}.`,
  },
  wins: { title: 'Победы', byGame: 'По играм', byLevel: 'По уровням', byPlayers: 'По числу игроков' },
  mistakes: {
    title: 'Цена ошибок',
    about: 'Сколько очков теряется на одном решении в разобранных конах. Чем меньше, тем лучше.',
    none: 'Цена ваших ошибок появится здесь, когда тренер разберёт партию.',
    average: (cost, count) => `В среднем ${f.number(cost, 2)} очка на решение; учтено ${choices(count)}.`,
    chart: (first, last) =>
      `График цены решения во времени: сначала ${f.number(first, 2)} очка, в последнее время ${f.number(last, 2)}.`,
    asTable: 'Показать таблицей',
    until: 'До',
    matches: 'Партии',
    choices: 'Решения',
    cost: 'Цена',
  },
  roundMistakes: {
    title: 'Цена ошибок, в конах',
    about:
      'Сколько процентов шансов на кон теряется на одном решении в играх со счётом по конам. Чем меньше, тем лучше.',
    average: (cost, count) => `В среднем ${f.number(cost, 2)} % на решение; учтено ${choices(count)}.`,
    chart: (first, last) =>
      `График цены решения во времени: сначала ${f.number(first, 2)} %, в последнее время ${f.number(last, 2)} %.`,
  },
  leftOut: 'Чужие партии, вторые попытки и «Звёзды» не учитываются.',
  luck: {
    title: 'Ваша удача',
    about: (count) => `На одного игрока за кон, в среднем за ${rounds(count)}.`,
    bots: 'Боты',
    doubles: 'Сдано дублей',
    pips: 'Сдано очков',
    draws: 'Взято из базара',
    note: 'Чем больше играете, тем ровнее раздачи. Походы на базар зависят ещё и от того, кто как играет.',
    hands: {
      same: 'Вам сдавали примерно такие же по весу кости, как ботам.',
      heavier: 'Пока вам сдавали кости тяжелее, чем ботам.',
      lighter: 'Пока вам сдавали кости легче, чем ботам.',
    },
  },
  feats: {
    roundsWon: 'Выиграно конов',
    blocksWon: 'Выиграно «рыб»',
    passesForced: 'Пасов у соперников',
    capicuas: 'Сделано капикуа',
  },
};
