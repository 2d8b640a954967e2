import type { BestMoveMessages } from '../en/best-move';
import { f } from './formats';

export const bestMove: BestMoveMessages = {
  title: 'Le meilleur coup',
  about: 'Chaque position a un but que seuls les meilleurs coups assurent. Joue-la jusqu’au bout.',
  puzzle: (number) => `Énigme ${f.number(number)}`,
  daily: 'L’énigme du jour',
  intro: (number) => `Échauffement ${f.number(number)}`,
  grades: {
    intro: 'Échauffement',
    easy: 'Facile',
    medium: 'Moyenne',
    hard: 'Difficile',
    club: 'Jeux de club',
    team: 'En équipe',
  },
  themes: {
    out: 'Finir le premier',
    block: 'Le blocage',
    starve: 'Faire bouder',
    partner: 'Servir ton partenaire',
    fives: 'Compter les cinq',
    shed: 'Perdre moins',
    capicua: 'Capicúa',
    chuchazo: 'Chuchazo',
    passAround: 'Faire bouder la table',
    lightestHand: 'La main la plus légère',
  },
  tables: {
    'all-fives-2v2': 'Cinq partout en équipes',
    small: 'Le gagnant marque',
    'small-fives': 'Cinq, sans pioche',
    'small-partners': 'Équipes, sans pioche',
  },

  list: {
    solved: 'Résolues',
    progress: (solved, all) => `${f.number(solved)} sur ${f.number(all)}`,
    streak: 'Série',
    bestStreak: 'Record',
    next: 'Prochaine énigme à résoudre',
    allSolved: 'Tu les as toutes résolues. Bien joué !',
    unsolvedPuzzle: (title, theme) => `${title} : ${theme}`,
    solvedPuzzle: (title, theme) => `${title} : ${theme}, résolue`,
  },

  missing: { title: 'Énigme introuvable', text: (count) => `Les énigmes sont numérotées de 1 à ${f.number(count)}.` },
  all: 'Toutes les énigmes',
  next: 'Autre énigme',
};
