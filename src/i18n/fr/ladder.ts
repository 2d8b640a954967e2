import type { LadderMessages } from '../en/ladder';
import { f } from './formats';

export const ladder: LadderMessages = {
  lines: {
    easy: 'Pose n’importe quel domino qui va, selon son humeur.',
    'rung-2': 'Saute sur chaque double.',
    'rung-3': 'Pose toujours son domino le plus lourd.',
    'rung-4': 'Garde le plus possible de nombres différents.',
    'rung-5': 'Garde un domino prêt pour son prochain tour.',
    'rung-6': 'Retient ce qui manque au joueur suivant, mais ne compte jamais.',
    medium: 'Compte les dominos pour te laisser peu de réponses.',
    'rung-8': 'Adore bloquer le jeu.',
    'rung-9': 'Préfère gagner la manche que soigner ses points.',
    hard: 'Saisit une victoire sûre dès qu’il en voit une.',
    expert: 'Devine ta main d’après les dominos que tu choisis.',
    master: 'Juge d’après ce qu’il a appris en jouant contre lui-même.',
  },
  game: 'Jeu',
  beaten: 'Battu',
  next: 'Suivant',
  count: (beaten, all) => `Tu en as battu ${beaten} sur ${all} à ce jeu. Affronte qui tu veux.`,
  done: 'Tu as battu le Lion à ce jeu. C’est le sommet de l’échelle !',
  rules:
    'Gagne une partie courte pour marquer un adversaire, ou une partie entière pour une couronne. Seule compte une victoire sans aide. Elle marque ton adversaire le plus faible, et ton partenaire ne doit pas être plus fort que lui.',
  setup: {
    opponent: 'Adversaire',
    opponents: 'Adversaires',
    partner: 'Ton partenaire',
    each: 'Choisir chaque adversaire',
    seat: (place) => `Adversaire ${place}`,
  },
  crown: 'Couronne',
  length: 'Durée',
  stars: {
    family: (name, won, all) => `${name} : ${f.number(won)} sur ${f.number(all)} dans ta collection`,
    grownUps: 'Pour les grands',
    stay: 'Continuer à jouer',
    leave: 'Quitter le coin des enfants',
  },
};
