import type { SettingsMessages } from '../en/settings';

export const settings: SettingsMessages = {
  language: 'Idioma',
  pace: 'Ritmo',
  paces: { relaxed: 'Tranquilo', normal: 'Normal', fast: 'Rápido' },
  theme: 'Tapete',
  themes: { green: 'Verde', blue: 'Azul noche', wood: 'Madera', light: 'Claro', contrast: 'Alto contraste' },
  switches: {
    sound: 'Sonido',
    vibration: 'Vibración',
    highlight: 'Resaltar las fichas que van',
    placeScores: 'Mostrar lo que anota cada lugar',
    autoDraw: 'Robar y pasar por mí',
    reactions: 'Los rivales reaccionan con un gesto o una palabra',
    colouredPips: 'Puntos de colores',
    numerals: 'Números en vez de puntos',
    letterKeys: 'Letras como atajos',
  },
  placeScore: (points) => (points > 0 ? `anota ${points}` : 'no anota'),
};
