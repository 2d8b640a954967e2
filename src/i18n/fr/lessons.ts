import type { LessonsMessages } from '../en/lessons';
import { capitalised } from '../intl';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'point', 'points');
const reviewed = (rounds: number): string => f.count(rounds, 'manche analysée', 'manches analysées');

export const lessons: LessonsMessages = {
  path: {
    guide: 'Une manche courte, avec un guide à tes côtés.',
    lessons: 'Leçons de jeu',
    lessonsAbout: 'Une idée par leçon. Prends-les dans l’ordre que tu veux.',
    done: 'Terminé',
    statistics: 'Quelle idée te coûte le plus ?',
  },

  lesson: (number) => `Leçon ${number}`,
  position: (number, count) => `Position ${number} sur ${count}`,
  solvedPosition: (position) => `${position}, résolue`,
  positions: 'Positions à jouer',
  practise: 'À toi d’essayer',
  next: 'Suite',
  nextLesson: 'Leçon suivante',
  finished: 'Tu as résolu toutes les positions de cette leçon.',
  gain: (gain, game) =>
    `Mesuré au jeu ${game} : environ ${f.number(gain, 1)} ${f.plural(gain, 'point', 'points')} par manche sur un robot simple qui ignore l’idée.`,
  contrast: (clause) => `En revanche, ${clause}.`,
  says: (move, does) => `${capitalised(move)} ${does}.`,
  loses: (does, cost) => `${does} : cela coûte environ ${points(cost)} en moyenne`,
  picture: (move) => `La table après ${move}`,
  kept: 'Encore dans ta main',
  missing: { title: 'Cette leçon n’existe pas', all: 'Toutes les leçons' },

  ideas: {
    heavy: {
      about:
        'Les points qui restent dans ta main comptent contre toi à la fin de la manche. Si rien d’autre ne compte, pose le domino qui en a le plus.',
      goal: () => 'Débarrasse-toi du plus de points possible.',
      does: ({ score }) => `te débarrasse de ${points(score)}`,
    },
    doubles: {
      about:
        'Un double ne va qu’à un seul nombre : c’est le domino le plus dur à placer. Pose-le dès que tu peux, même avant un domino plus lourd.',
      goal: () => 'Pose le domino le plus dur à placer plus tard.',
      does: ({ score }) =>
        score > 0 ? 'te débarrasse d’un double, qui ne va qu’à un nombre' : 'laisse le double dans ta main',
    },
    variety: {
      about:
        'Plus tu as de nombres différents, moins tu restes sans jouer. Pose un domino dont tu as aussi les nombres sur d’autres.',
      goal: () => 'Garde le plus de nombres différents possible.',
      does: ({ score }) => `garde ${f.count(score, 'nombre', 'nombres différents')} dans ta main`,
    },
    suit: {
      about:
        'Quand tu as beaucoup de dominos d’un nombre, les autres en ont peu. Ouvre ce nombre : tu suivras facilement, et eux non.',
      goal: () => 'Ouvre le nombre que tu peux suivre avec le plus de dominos.',
      does: ({ score, pips }) =>
        `ouvre un ${f.or(pips)}, et tu ${score > 0 ? `en as encore ${score}` : 'n’en as plus'}`,
    },
    starve: {
      about: 'Qui pioche ou boude n’a aucun des nombres libres. Retiens-les, et laisse-les-lui de nouveau.',
      goal: ({ pips }, bot) => `${bot} n’a pas pu jouer, et n’a aucun ${f.or(pips)}. Ne lui laisse rien à poser.`,
      does: ({ score, pips }, bot) =>
        score === 1
          ? `ne laisse que ${f.and(pips)} aux bouts, et ${bot} n’en a pas`
          : `laisse un nombre que ${bot} peut avoir`,
    },
    finish: {
      about:
        'Avec deux ou trois dominos en main, pense à ton prochain tour. Joue pour que ceux que tu gardes aillent aux bouts que tu laisses.',
      goal: () => 'Garde un domino qui va aux bouts que tu laisses.',
      does: ({ score }) =>
        score > 0 ? `te laisse ${f.count(score, 'domino', 'dominos')} à poser` : 'ne te laisse aucun domino à poser',
    },
    square: {
      about:
        'Quand les deux bouts montrent le même nombre, le joueur suivant a besoin de celui-là. Choisis un nombre que tu as encore.',
      goal: () => 'Mets aux deux bouts un même nombre que tu as encore.',
      does: ({ score, pips }) =>
        pips.length > 1
          ? `laisse ${f.and(pips)} aux bouts`
          : `ne laisse que ${f.and(pips)} aux bouts, et tu ${score > 0 ? 'peux' : 'ne peux pas'} suivre`,
    },
    control: {
      about:
        'Chaque nombre figure sur sept dominos : compte-les. Si tu as tous ceux qui restent, laisse ce nombre libre : le bout n’est qu’à toi.',
      goal: () => 'Laisse un bout où personne d’autre ne peut jouer.',
      does: ({ score, pips }) =>
        score > 0
          ? `te réserve un bout, car tu as tous les ${f.and(pips)} qui restent`
          : 'ne te laisse aucun bout réservé',
    },
    block: {
      about:
        'Quand plus rien ne peut être posé, le camp le plus léger gagne. Avant de bloquer, compte tes points et estime les autres d’après les dominos cachés.',
      goal: () => 'Tu peux bloquer. Fais-le seulement si ton camp est sans doute le plus léger.',
      does: ({ sides }) =>
        sides
          ? `bloque le jeu, quand les dominos non vus laissent prévoir ${sides.ours} points dans ton camp contre ${sides.theirs}`
          : 'laisse le jeu ouvert',
    },
    count: {
      about:
        'À ce jeu, tu marques chaque fois que les bouts font 5, 10, 15, etc. Additionne-les pour chaque coup avant de choisir.',
      goal: () => 'Marque le plus possible avec ce coup.',
      does: ({ score }) => (score > 0 ? `marque ${points(score)}` : 'ne marque rien'),
    },
  },

  mistakes: {
    title: 'Dans tes parties',
    about: 'Tes erreurs nettes reviennent ici, jusqu’à ce que tu les corriges.',
    none: 'Rien n’attend pour l’instant. Chaque partie que tu finis est analysée.',
    waiting: (count) => `${f.count(count, 'position', 'positions')} à rejouer`,
    retry: 'Rejouer',
    heading: 'Une seconde chance',
    goal: 'Tu as fait une erreur ici. Trouve un bon coup.',
    inMatch: (move) => `Dans la partie, tu as joué ${move}.`,
    goodToo: 'Ton coup est bon aussi.',
    failed: 'Cette position n’a pas pu être préparée : sa partie est illisible, ou l’analyse s’est arrêtée.',
    same: 'C’est ce que tu as joué dans la partie.',
    worse: 'Il y a un meilleur coup.',
    hint: (idea) => `Pense à ceci : ${idea}.`,
    gone: 'Cette position ne fait plus partie de tes erreurs.',
  },

  costliest: {
    title: 'Ce qui te coûte le plus',
    points: (cost, rounds) =>
      `Oublier cette idée t’a coûté ${f.number(cost, 1)} ${f.plural(cost, 'point', 'points')} en ${reviewed(rounds)}.`,
    chance: (cost, rounds) =>
      `Oublier cette idée t’a ôté ${f.number(cost / rounds, 1)} % de chances de gagner une manche, sur ${reviewed(rounds)}.`,
    lesson: 'Voir la leçon',
  },
};
