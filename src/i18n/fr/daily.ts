import type { DailyMessages } from '../en/daily';
import { f } from './formats';

export const daily: DailyMessages = {
  calendar: 'Calendrier',
  earlier: 'Mois précédent',
  later: 'Mois suivant',
  deal: 'La donne du jour',
  dealAbout: 'Une manche, la même pour tous. Ton premier essai compte.',
  puzzle: 'L’énigme du jour',
  puzzleAbout: 'Trouve le meilleur coup.',
  puzzleSolved: 'Énigme résolue',
  puzzleOf: (day) => `Énigme du ${day}`,
  oneRound: 'Une manche classique',
  practice: 'Pour t’entraîner',
  compare: 'Comparer',
  result: (edge) =>
    edge === 0 ? 'Égalité' : `${edge > 0 ? 'Gagné' : 'Perdu'} de ${f.count(Math.abs(edge), 'point', 'points')}`,
  sameTiles: (opponent) => `Les mêmes dominos, contre ${opponent} :`,
  thisTry: 'Cet essai',
  firstTry: 'Premier essai',
  again: 'Rejouer',
  share: 'Partager le résultat',
  shared: (game, date, edge, rivals) => `${game} ${date} : moi ${edge} (${rivals}).`,
  notYet: 'Ce jour n’est pas encore arrivé sur cet appareil.',
  noSuchDate: 'Cette adresse ne donne aucune date. Une date s’écrit ainsi : 2026-12-25.',
};
