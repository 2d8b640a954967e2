import type { BestMoveMessages } from '../en/best-move';
import { uncapitalised } from '../intl';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'point', 'points');

export const bestMove: BestMoveMessages = {
  title: 'Le meilleur coup',
  about: 'Des positions de vraies parties. Chacune a un seul meilleur coup, et ce que tu vois suffit pour le trouver.',
  puzzle: (number) => `Énigme ${f.number(number)}`,
  daily: 'L’énigme du jour',
  grades: { easy: 'Facile', medium: 'Moyenne', hard: 'Difficile' },
  goal: (theme) => `Ton but : ${uncapitalised(theme)}`,
  themes: {
    out: 'Finir le premier',
    block: 'Bloquer et gagner',
    starve: 'Faire bouder',
    partner: 'Servir ton partenaire',
    fives: 'Marquer aux cinq',
  },
  choosePlace: 'Choisis sa place',
  fivesInTeams: 'Cinq partout en équipes',

  list: {
    solved: 'Résolues',
    progress: (solved, all) => `${f.number(solved)} sur ${f.number(all)}`,
    streak: 'Série',
    bestStreak: 'Record',
    next: 'Prochaine énigme à résoudre',
    allSolved: 'Tu les as toutes résolues. Bien joué !',
    unsolvedPuzzle: (number, theme) => `Énigme ${f.number(number)} : ${theme}`,
    solvedPuzzle: (number, theme) => `Énigme ${f.number(number)} : ${theme}, résolue`,
  },

  missing: { title: 'Énigme introuvable', text: (count) => `Les énigmes sont numérotées de 1 à ${f.number(count)}.` },
  all: 'Toutes les énigmes',

  clues: {
    title: 'Ce que tu sais',
    unseen: 'Pas vus',
    unseenTiles: (tiles) => `Dominos que tu n’as pas vus : ${f.and(tiles)}.`,
    no: 'Sans',
    lacks: (name, pips) => `${name} n’a pas de ${f.or(pips)}.`,
    holds: (name, count) => `${name} a ${f.count(count, 'domino', 'dominos')} :`,
    holdsSome: (name, count) => `${name} a ${f.number(count)} de ceux-ci :`,
    notDealt: (tiles, lead) => `Personne n’a reçu le ${f.or(tiles)}, sinon le ${lead} n’aurait pas ouvert.`,
  },

  wrong: {
    title: 'Il y a mieux',
    cost: (tile, loss) => `Le ${tile} posé là perd au moins ${points(loss)} en moyenne.`,
    retry: 'Réessayer',
    reveal: 'Voir la réponse',
  },

  right: {
    title: 'C’est celui-là !',
    shown: 'La réponse',
    reasons: {
      out: (tile) => `Après le ${tile}, tu peux finir le premier, quoi qu’on joue.`,
      block: (tile) => `Après le ${tile}, tu peux bloquer le jeu, et ton camp a moins de points.`,
      starve: (tile, open, name) => `Le ${tile} ne laisse que ${f.and(open)} aux bouts, et ${name} doit bouder.`,
      partner: (tile, name) => `Après le ${tile}, tu peux faire finir ${name} en premier.`,
      fives: (tile, count) => `Avec le ${tile}, les bouts font ${count}, et tu les marques.`,
    },
    provenOnce: (lead) => `Contre le meilleur jeu, il bat tout autre coup d’au moins ${points(lead)}.`,
    proven: (deals, lead) =>
      `Contre le meilleur jeu : jamais pire dans les ${f.number(deals)} donnes possibles, et au moins ${points(lead)} de mieux en moyenne.`,
    next: 'Autre énigme',
  },

  line: {
    label: 'La suite de la manche',
    back: 'Coup précédent',
    forward: 'Coup suivant',
    step: (step, steps) => `${f.number(step)} / ${f.number(steps)}`,
  },
};
