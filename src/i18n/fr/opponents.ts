import type { OpponentsMessages } from '../en/opponents';
import { f } from './formats';

const animals: OpponentsMessages['animals'] = {
  easy: 'Poussin',
  'rung-2': 'Grenouille',
  'rung-3': 'Cochon',
  'rung-4': 'Hamster',
  'rung-5': 'Lapin',
  'rung-6': 'Chien',
  medium: 'Chat',
  'rung-8': 'Castor',
  'rung-9': 'Renard',
  hard: 'Loup',
  expert: 'Hibou',
  master: 'Lion',
};

export const opponents: OpponentsMessages = {
  animals,
  spell: (name) => name,
  the: (level) => `${level === 'rung-2' ? 'la' : 'le'} ${animals[level]}`,
  who: (name, animal) => `${name} ${animal}`,
  relative: (name, level) => `${name}, de la famille ${animals[level]}`,
  remarks: { aha: 'Ah ah !', stuck: 'Rien ?', sorry: 'Pardon !' },
  beaten: (animal) => `Tu as battu ${animal} !`,
  next: (opponent) => `Au suivant : ${opponent}`,
  top: 'C’est le sommet de l’échelle.',
  noMark: {
    assisted: 'L’échelle ne compte que les victoires sans aide.',
    shared: 'Cette partie a été partagée : l’échelle ne la compte pas.',
    retry: 'L’échelle ne compte pas un deuxième essai.',
    'stand-in': 'Un robot plus simple a joué certains coups : l’échelle ne compte pas cette victoire.',
    short: 'L’échelle ne compte pas un objectif plus bas que celui d’une partie courte.',
    partner: 'L’échelle ne compte la victoire que si ton partenaire n’est pas plus fort que tes adversaires.',
  },
  master: {
    fetching: 'Téléchargement de ce que le Lion a appris…',
    missing: 'Le Lion ne peut pas jouer tant que ce qu’il a appris n’est pas téléchargé. Vérifie ta connexion.',
    unsupported:
      'Le Lion ne peut pas jouer dans ce navigateur, privé de WebAssembly SIMD. Choisis un autre adversaire.',
    stopped: 'Le Lion a cessé de réfléchir. Personne ne jouera à sa place.',
    retry: 'Réessayer',
  },
  bout: 'Partie courte',
  lengths: {
    bout: (target) => `Partie courte en ${f.number(target)}`,
    full: (target) => `Partie entière en ${f.number(target)}`,
  },
  crown: 'Une partie entière : cela vaut une couronne.',
  playWith: (name) => `Jouer avec ${name}`,
  joins: (name) => `${name} rejoint tes animaux !`,
};
