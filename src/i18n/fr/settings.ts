import type { SettingsMessages } from '../en/settings';

export const settings: SettingsMessages = {
  language: 'Langue',
  pace: 'Rythme',
  paces: { relaxed: 'Tranquille', normal: 'Normal', fast: 'Rapide' },
  theme: 'Tapis',
  themes: { green: 'Vert', blue: 'Bleu nuit', wood: 'Bois', light: 'Clair', contrast: 'Contraste fort' },
  switches: {
    sound: 'Son',
    vibration: 'Vibrations',
    highlight: 'Montrer les dominos jouables',
    placeScores: 'Montrer ce que vaut chaque place',
    autoDraw: 'Piocher et passer à ma place',
    reactions: 'Les adversaires réagissent d’un regard ou d’un mot',
    colouredPips: 'Points en couleur',
    numerals: 'Des chiffres au lieu des points',
    letterKeys: 'Raccourcis clavier',
  },
  placeScore: (points) => (points > 0 ? `marque ${points}` : 'ne marque rien'),
};
