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
  waiting:
    'En attente de tes parties enregistrées. Un autre onglet du jeu les utilise peut-être. Cela reprendra tout seul.',
  failed: 'Le navigateur ne laisse pas le jeu lire ce qui est enregistré : impossible de l’afficher pour l’instant.',
  tryAgain: 'Réessayer',
  shared: 'Partagée',
  isMine: 'Cette partie est la mienne',
  isMineAbout: 'Seules tes propres parties comptent dans tes statistiques.',
  stopped: 'Arrêtée',
  roundLimit: (rounds) =>
    `Cette partie a atteint la limite de ${f.number(rounds)} manches. Elle s’arrête ici, sans vainqueur.`,
  deleted: {
    title: 'Supprimées récemment',
    about: (days) => `Gardées ${days} jours, et dans aucune sauvegarde.`,
    on: (date) => `Supprimée le ${date}`,
    unreadable: 'Une partie qui ne s’ouvre pas',
    thisMatch: 'Cette partie a été supprimée.',
    bringBack: 'Récupérer',
    bringBackThis: (match) => `Récupérer : ${match}`,
    empty: 'Vider cette liste',
    emptyAsk: (count) => `${f.count(count, 'partie sera perdue', 'parties seront perdues')} pour de bon.`,
    keep: 'Les garder',
    forGood: 'Supprimer pour de bon',
  },
  setAside: 'Mis de côté',
  why: {
    damaged: 'Ces données sont abîmées. Elles sont gardées telles quelles.',
    newer: 'Ces données viennent d’une version plus récente. Elles sont gardées telles quelles.',
  },
  download: 'Télécharger',
};
