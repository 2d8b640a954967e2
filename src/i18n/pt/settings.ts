import type { SettingsMessages } from '../en/settings';

export const settings: SettingsMessages = {
  language: 'Idioma',
  pace: 'Ritmo',
  paces: { relaxed: 'Calmo', normal: 'Normal', fast: 'Rápido' },
  theme: 'Mesa',
  themes: { green: 'Verde', blue: 'Meia-noite', wood: 'Madeira', light: 'Clara', contrast: 'Alto contraste' },
  switches: {
    sound: 'Som',
    vibration: 'Vibração',
    highlight: 'Destacar as pedras que servem',
    placeScores: 'Mostrar quanto vale cada lugar',
    autoDraw: 'Comprar e passar por mim',
    reactions: 'Adversários reagem com um olhar ou uma palavra',
    colouredPips: 'Pontos coloridos',
    numerals: 'Algarismos no lugar dos pontos',
    letterKeys: 'Letras como atalhos',
  },
  placeScore: (count) => (count > 0 ? `marca ${count}` : 'não marca nada'),
};
