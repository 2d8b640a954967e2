import type { SettingsMessages } from '../en/settings';

export const settings: SettingsMessages = {
  language: 'Язык',
  pace: 'Темп',
  paces: { relaxed: 'Спокойный', normal: 'Обычный', fast: 'Быстрый' },
  theme: 'Стол',
  themes: { green: 'Зелёный', blue: 'Полночь', wood: 'Дерево', light: 'Светлый', contrast: 'Контрастный' },
  switches: {
    sound: 'Звук',
    vibration: 'Вибрация',
    highlight: 'Выделять подходящие кости',
    placeScores: 'Показывать очки за каждое место',
    autoDraw: 'Брать и пасовать за меня',
    reactions: 'Соперники отвечают взглядом или словом',
    colouredPips: 'Цветные точки',
    numerals: 'Цифры вместо точек',
    letterKeys: 'Буквы как горячие клавиши',
  },
  placeScore: (count) => (count > 0 ? `даёт ${count}` : 'ничего не даёт'),
};
