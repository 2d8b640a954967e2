const messages = {
  language: 'Language',
  pace: 'Pace',
  paces: { relaxed: 'Relaxed', normal: 'Normal', fast: 'Fast' },
  theme: 'Table',
  themes: { green: 'Green', blue: 'Midnight', wood: 'Wood', light: 'Light', contrast: 'High contrast' },
  switches: {
    sound: 'Sound',
    vibration: 'Vibration',
    highlight: 'Highlight the tiles that fit',
    placeScores: 'Show what each place scores',
    autoDraw: 'Draw and pass for me',
    reactions: 'Opponents react with a look or a word',
    colouredPips: 'Coloured pips',
    numerals: 'Numerals in place of pips',
    letterKeys: 'Letter keys as shortcuts',
  },
  placeScore: (points: number) => (points > 0 ? `scores ${points}` : 'scores nothing'),
};

export type SettingsMessages = typeof messages;
export const settings: SettingsMessages = messages;
