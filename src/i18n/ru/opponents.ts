import type { OpponentsMessages } from '../en/opponents';
import { f } from './formats';
import { spell } from './names';

const animals: OpponentsMessages['animals'] = {
  easy: 'Цыплёнок',
  'rung-2': 'Лягушонок',
  'rung-3': 'Поросёнок',
  'rung-4': 'Хомяк',
  'rung-5': 'Кролик',
  'rung-6': 'Пёс',
  medium: 'Кошка',
  'rung-8': 'Бобр',
  'rung-9': 'Лиса',
  hard: 'Волк',
  expert: 'Филин',
  master: 'Лев',
};

export const opponents: OpponentsMessages = {
  animals,
  spell,
  the: (level) => animals[level],
  who: (name, animal) => `${animal} ${name}`,
  relative: (name, level) => `${name}, семья «${animals[level]}»`,
  remarks: { aha: 'Ага!', stuck: 'Нечем?', sorry: 'Извините!' },
  beaten: (animal) => `Ступень пройдена: ${animal}!`,
  next: (opponent) => `Дальше: ${opponent}`,
  top: 'Это вершина лестницы.',
  noMark: {
    assisted: 'Лестница засчитывает только победы без помощи.',
    shared: 'Этой партией с вами поделились, и лестница её не засчитывает.',
    retry: 'Лестница не засчитывает вторую попытку.',
    'stand-in': 'Часть ходов сделал бот попроще, и лестница эту победу не засчитывает.',
    short: 'Лестница не засчитывает партию с целью ниже, чем у короткой.',
    partner: 'Лестница засчитывает победу, только если напарник не сильнее соперников.',
  },
  master: {
    fetching: 'Загружаем то, чему научился Лев…',
    missing: 'Лев не может играть, пока не загрузится то, чему он научился. Проверьте связь.',
    unsupported: 'Лев не может играть в этом браузере: в нём нет WebAssembly SIMD. Выберите другого соперника.',
    stopped: 'Лев перестал думать. Никто не будет ходить за него.',
    retry: 'Попробовать снова',
  },
  bout: 'Короткая партия',
  lengths: {
    bout: (target) => `Короткая, до ${f.number(target)}`,
    full: (target) => `Полная партия, до ${f.number(target)}`,
  },
  crown: 'За полную партию — корона.',
  playWith: (name) => `Играть: ${name}`,
  joins: (name) => `${name} теперь среди ваших зверей!`,
};
