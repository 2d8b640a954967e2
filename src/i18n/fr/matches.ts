import type { MatchesMessages } from '../en/matches';
import { f } from './formats';

export const matches: MatchesMessages = {
  unfinished: 'En cours',
  finished: 'Terminées',
  none: 'Aucune partie pour l’instant. Toutes celles que tu joues sont gardées ici.',
  notDealt: 'Partie pas commencée',
  won: 'Gagnée',
  lost: 'Perdue',
  showMore: (count) => `Voir la suite (encore ${f.number(count)})`,
  actionsFor: (match) => `Exporter, partager ou supprimer : ${match}`,
  export: 'Exporter en fichier',
  shareTitle: 'Exporter ou partager',
  shareAbout: 'Un fichier ou un lien contient toute la partie, avec toutes les mains.',
  link: 'Lien',
  copy: 'Copier le lien',
  delete: 'Supprimer',
  files: 'Fichiers',
  import: 'Importer une partie',
  backUp: 'Faire une sauvegarde',
  restore: 'Restaurer une sauvegarde',
  filesAbout:
    'Une sauvegarde contient tes parties, tes réglages et tes progrès. La restaurer complète ce qui est ici. Tu peux aussi déposer un fichier sur cette page.',
  setAside: 'Mis de côté',
  why: {
    damaged: 'Ces données sont abîmées. Elles sont gardées telles quelles.',
    newer: 'Ces données viennent d’une version plus récente. Elles sont gardées telles quelles.',
  },
  download: 'Télécharger',
};
