import type { GuideMessages } from '../en/guide';

export const guide: GuideMessages = {
  title: 'Ta première manche',
  skip: 'Quitter',
  welcome: (bot) => `Une manche courte contre ${bot}, tous dominos visibles. Pose tous les tiens avant lui.`,
  pips: 'Les petits ronds d’un domino sont ses points. Un double en a autant sur ses deux moitiés.',
  starts: 'Le plus grand double ouvre. Si personne n’en a, comme ici, c’est le domino qui a le plus de points.',
  begin: 'C’est parti',
  watch: (bot) => `Au tour de ${bot}. Regarde la table.`,
  botDraws: (bot) => `${bot} ne peut rien poser, et doit piocher.`,
  botLeads: (bot) => `Personne n’a de double : ${bot} ouvre, avec le domino qui a le plus de points.`,
  steps: {
    match: (tile, pip) => `Les dominos se touchent par le même nombre. Un ${pip} est libre : touche ton ${tile}.`,
    matchAgain: 'À toi. Lequel de tes dominos va à un bout libre ?',
    double: (tile) => `Le ${tile} est un double. Il se pose en travers et ouvre trois côtés. Touche-le.`,
    branch: (tile) => `Lance une branche ! Touche ton ${tile}, puis choisis un côté du double.`,
    out: 'Pose ton dernier domino, et tu as fini !',
    draw: 'Tu ne peux rien poser. Alors tu pioches : touche le bouton en bas.',
    pass: 'Rien à poser, et la pioche est vide. Alors tu boudes (tu passes) : touche le bouton en bas.',
  },
  end: (bot, pips) =>
    `Tu as fini et n’ajoutes rien. ${bot} ajoute les ${pips} points de sa main. Le plus petit score gagne !`,
  playOn: 'Jouer pour de vrai',
};
