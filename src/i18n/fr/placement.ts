import type { Pip } from '../../engine';
import type { PlacementMessages } from '../en/placement';
import { f } from './formats';

const DIRECTIONS = { left: 'À gauche du', right: 'À droite du', above: 'Au-dessus du', below: 'Au-dessous du' };

const part = (which: Pip | 'middle'): string => (which === 'middle' ? 'milieu' : String(which));

export const placement: PlacementMessages = {
  title: 'Poser un domino',
  course: {
    about: 'Apprends comment les dominos se posent sur une vraie table.',
    solved: (solved, all) => `${f.count(solved, 'résolue', 'résolues')} sur ${f.number(all)}`,
    streak: (streak, best) => `${f.number(streak)} de suite, record ${f.number(best)}`,
    start: 'Commencer',
    continue: 'Continuer',
    puzzle: (number) => `Énigme ${f.number(number)}`,
    solvedPuzzle: (number) => `Énigme ${f.number(number)}, résolue`,
    endlessSolved: (solved, level) => `Niveau ${level}, ${f.count(solved, 'résolue', 'résolues')}`,
    playEndless: 'Jouer une énigme sans fin',
  },
  chapters: {
    start: { name: 'Aperçu', about: 'Deux énigmes pour voir ce qui t’attend.' },
    matching: { name: 'Même nombre', about: 'Les moitiés qui se touchent sont pareilles.' },
    corners: { name: 'Lignes et angles', about: 'Va tout droit, ou tourne à angle droit.' },
    doubles: { name: 'Les doubles', about: 'En travers et bien au milieu.' },
    branches: { name: 'Les branches', about: 'Un double est ouvert de tous les côtés.' },
    open: { name: 'Laisse la place', about: 'Un seul voisin, et de la place à chaque bout.' },
    mixed: { name: 'Tout mélangé', about: 'Les cinq règles à la fois.' },
    endless: { name: 'Sans fin', about: 'Toujours une nouvelle, et de plus en plus dure.' },
  },
  puzzleTitle: (number, chapter) => `${f.number(number)}. ${chapter}`,
  share: 'Lien vers cette énigme',
  skip: 'Énigme suivante',
  missing: {
    title: 'Énigme introuvable',
    text: (given) => `Il n’y a pas d’énigme « ${given} ». Les énigmes ont des numéros : 1, 2, 3, etc.`,
    next: 'Jouer l’énigme suivante',
    all: 'Voir toutes les énigmes',
  },

  ask: {
    how: 'Comment le poserais-tu ?',
    which: 'Quel domino est mal posé ?',
    yourTile: (tile) => `Ton domino est le ${tile}.`,
    choose: 'Coche chaque bonne position, s’il y en a.',
    place: 'Glisse le domino. Touche-le pour le tourner.',
    spot: 'Il y a une erreur. Touche-la.',
    keys: 'Les flèches déplacent le domino, Espace le tourne, E le mène au bout libre suivant, Entrée vérifie.',
    moveFirst: 'Amène d’abord le domino contre la chaîne.',
    markFirst: 'Coche d’abord un numéro, ou « Aucune ».',
  },
  actions: {
    none: 'Aucune',
    check: 'Vérifier',
    turn: 'Tourner',
    hint: 'Indice',
    show: 'Solution',
    again: 'Refaire',
    next: 'Suivante',
  },
  outcome: {
    right: 'Bravo !',
    inARow: (streak) => `Bravo ! ${f.number(streak)} de suite`,
    courseDone: 'Tu as fini le parcours !',
    wrong: 'Pas tout à fait',
    shown: 'Il se pose ainsi',
    mistake: 'Voici l’erreur',
    rightOnes: (numbers) =>
      f.plural(
        numbers.length,
        `La position ${f.and(numbers)} est bonne.`,
        `Les positions ${f.and(numbers)} sont bonnes.`,
      ),
    markAll: 'Coche-les toutes.',
    noneRight: 'Aucune n’est bonne.',
    goesHere: 'Aucune n’est bonne. Regarde la dernière table.',
    liesWell: (tile) => `Le ${tile} est bien posé. Regarde encore.`,
    isRight: (number) => `La position ${number} est bonne.`,
    isWrong: (number) => `La position ${number} est fausse.`,
  },
  hints: {
    1: 'Regarde les nombres : les moitiés qui se touchent sont pareilles.',
    2: 'Un domino va tout droit ou tourne, bord contre bord.',
    branch: 'Sur un double, un domino part du milieu d’un côté, ou d’un bout.',
    3: 'Un double se pose en travers, son milieu sur la moitié libre.',
    4: 'Un domino ne touche que celui auquel il se joint.',
    5: 'Chaque bout libre a besoin de place pour un domino.',
  },

  reasons: {
    joins: {
      'in-line': (pip) => `${pip} contre ${pip}, en ligne droite.`,
      corner: (pip) => `${pip} contre ${pip}, à angle droit.`,
      crosswise: () => 'Le double est en travers et centré.',
      'from-side': () => 'Il part du milieu du double.',
      'from-end': () => 'Il part du bout du double.',
      mismatch: (mine, theirs) => `${mine} et ${theirs} ne vont pas ensemble.`,
      taken: () => 'Cette moitié est prise. Vise un bout libre.',
      across: () => 'Seul un double se pose en T.',
      shifted: () => 'Les moitiés vont bord contre bord.',
      alongside: () => 'Côte à côte : ni ligne, ni angle.',
      'off-middle': () => 'Il manque le milieu du double.',
      'not-away': () => 'Il doit s’éloigner du double.',
      'double-in-line': () => 'Un double n’est jamais en ligne.',
      'double-off-centre': () => 'Le double est en travers, mais décalé.',
      'double-corner': () => 'Un double ne fait jamais d’angle.',
      'double-alongside': () => 'Un double n’est jamais côte à côte.',
    },
    first: 'Le premier domino se pose n’importe où.',
    apart: 'Il doit toucher un bout libre.',
    overlaps: (other) => `Il est posé sur le ${other}.`,
    touches: (other) => `Il touche aussi le ${other}. Un seul voisin !`,
    shuts: (pip) => `Cela ferme la chaîne : le ${pip} n’a plus de place.`,
  },

  spoken: {
    table: 'La table. Un domino fait quatre colonnes ou rangées de long, et deux de large.',
    positions: 'Les positions',
    position: (number, description) => `Position ${number}. ${description}`,
    tile: (tile, description) => `Le ${tile}. ${description}`,
    movable: (tile) => `Déplacer le ${tile}`,
    flat: (left, right) => `Il va de gauche à droite : ${left}, puis ${right}.`,
    upright: (top, bottom) => `Il va de haut en bas : ${top}, puis ${bottom}.`,
    edge: (direction, other, mine, theirs, partly) =>
      `${DIRECTIONS[direction]} ${other}, son ${part(mine)} ${partly ? 'en partie ' : ''}contre le ${part(theirs)} de celui-ci.`,
    onTop: (other) => `Par-dessus le ${other}.`,
    at: (column, row) => `Colonne ${column}, rangée ${row}.`,
  },
};
