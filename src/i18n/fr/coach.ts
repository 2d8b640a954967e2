import type { CoachMessages } from '../en/coach';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'point', 'points');
const tiles = (count: number): string => f.count(count, 'domino', 'dominos');
const tenths = (value: number): string => `${f.number(value, 1)} ${f.plural(value, 'point', 'points')}`;

export const coach: CoachMessages = {
  title: 'Entraîneur',
  failed: 'L’entraîneur a cessé de réfléchir.',
  askAgain: 'Redemander',

  move: { lead: (tile) => `le ${tile}`, join: (tile, target) => `le ${tile} contre le ${target}` },

  hint: {
    ask: 'Indice',
    thinking: 'Réflexion…',
    play: (tile) => `Joue le ${tile}.`,
    close: (tile) => `Le ${tile} vaut presque autant.`,
    closeEnd: 'Un autre bout vaut presque autant.',
    takeBack: 'Annuler mon coup',
    marks: 'Avec un indice ou un coup annulé, la partie compte « avec aide ».',
    marked: 'Cette partie est marquée « avec aide ».',
    notNow: 'Les indices viennent quand tu as un domino à poser.',
  },

  reasons: {
    only: 'C’est ton seul coup.',
    out: 'C’est ton dernier domino.',
    target: (count) => `Il marque ${count} et gagne la partie.`,
    certain: 'Il gagne la manche, quoi qu’aient les autres.',
    scores: (count) => `Il marque ${points(count)}.`,
    again: 'Un double te fait rejouer.',
    shutsOut: (name, open) => `Il ne laisse que ${f.and(open)}, et ${name} n’en a pas.`,
    paidPass: (bonus, count) => `${bonus} : la passe est certaine, et rapporte ${points(count)}.`,
    starves: (name, pip) => `Il laisse un ${pip}, et ${name} n’en a pas.`,
    relieves: (pip) => `Il couvre un ${pip}, qui manque à ton partenaire.`,
    feeds: (pip) => `Il laisse un ${pip}, comme ton partenaire.`,
    reserves: (pip) => `Il laisse un ${pip}, et il n’en reste que chez toi.`,
    suit: (pip, count) => `Il laisse un ${pip}, et tu en as encore ${count}.`,
    guards: (count) =>
      count === 0 ? 'Aucun domino ne peut marquer ensuite.' : `Il n’y a que ${tiles(count)} pour marquer ensuite.`,
    narrows: (name, count) => `Il ne laisse à ${name} que ${f.count(count, 'domino possible', 'dominos possibles')}.`,
    follows: (count) => `Tu gardes ${f.count(count, 'domino qui va', 'dominos qui vont')} aux bouts.`,
    double: 'Un double est dur à placer plus tard.',
    heavy: (pips) => `Il t’allège de ${points(pips)}.`,
    variety: (count) => `Tu gardes ${count} nombres différents en main.`,
    search: 'C’est le meilleur sur la suite de la manche.',
  },

  tracker: {
    unseen: (count) => `Pas encore vus : ${tiles(count)}`,
    lacks: 'Nombres manquants',
    lacking: (pips) => `n’a pas de ${f.or(pips)}`,
    nothing: 'Rien de connu',
  },

  deal: {
    fingerprint: 'Empreinte de la donne',
    fixed: 'La place de chaque domino est déjà fixée. Tu pourras le vérifier après la manche.',
    check: 'Vérifier la donne',
    pile: 'La pioche, dans l’ordre',
    outOfPlay: 'Hors jeu',
    copy: 'Copier le texte',
    how: 'Mets ce texte dans n’importe quel outil SHA-256, sans saut de ligne à la fin. Le résultat commence par l’empreinte.',
    swap: 'Changer de place',
    swapAbout: 'Rejoue cette donne, dans une nouvelle partie marquée « avec aide ».',
    swapWith: (name) => `Prendre la main de : ${name}`,
    challenge: 'Défier un ami',
    challengeAbout:
      'Ton ami reçoit les mêmes donnes, dès la manche 1. Le lien ne contient que la graine du tirage et les options.',
    noChallenge: 'Ces donnes ne viennent pas d’une graine : aucun défi ne peut les refaire.',
  },

  review: {
    title: 'Analyse',
    ofRound: (round) => `Analyse de la manche ${round}`,
    thisRound: 'Analyser cette manche',
    wholeMatch: 'Analyser la partie',
    earlier: 'Analyser les manches passées',
    nothingYet: 'Une manche s’analyse une fois finie.',
    noSuchRound: 'Cette manche n’existe pas dans cette partie.',
    toMatch: 'Retour à la table',
    working: 'L’entraîneur regarde…',
    rounds: 'Manches',
    previousRound: 'Manche précédente',
    nextRound: 'Manche suivante',
    previousMove: 'Coup précédent',
    nextMove: 'Coup suivant',
    previousChoice: 'Ton choix précédent',
    nextChoice: 'Ton choix suivant',
    showHands: 'Voir toutes les mains',
    slider: 'Coup',
    position: (move, moves) => `Coup ${move} sur ${moves}`,
    dealt: 'Les dominos sont distribués.',
    invite: 'Parcours la manche, ou saute à tes choix.',
    hand: (name, held) => `${name} : ${held.length > 0 ? f.and(held) : 'aucun domino'}`,
    hiddenHand: (name, count) => `${name} : ${tiles(count)}`,
    expected: (value) => `Résultat attendu : ${f.signed(value, 1)}`,
    graphAsText: 'Le graphique en tableau',
    graphAbout: 'Le graphique montre le résultat attendu, toutes mains connues. Au-dessus de la ligne, tu mènes.',
    columns: { number: 'N°', move: 'Coup', expected: 'Résultat attendu' },
  },

  verdict: {
    grades: { best: 'Meilleur', good: 'Bon', inaccuracy: 'Imprécision', mistake: 'Erreur' },
    tally: (grade, count) => `${grade} : ${count}`,
    forced: 'Tu n’avais pas le choix.',
    close: (move) => `Trop serré pour trancher : ${move} vaut presque autant.`,
    cost: (value) => `Cela a coûté environ ${tenths(value)}.`,
    chance: (share) => `Tes chances dans la partie ont baissé de ${f.percent(share)}.`,
    better: (move) => `Mieux : ${move}.`,
    lucky: 'Les dominos cachés t’ont épargné : le graphique le montre à peine.',
    showBetter: 'Voir mieux',
    retry: 'Réessayer',
    choices: 'Tes choix',
    none: 'Tu n’as eu aucun choix à faire.',
    total: (value) => `Face aux coups de l’entraîneur, ils ont coûté ${tenths(value)} en tout.`,
    flawless: 'Ils ne t’ont rien coûté. Bien joué !',
    fair: 'Chacun est jugé sur ce que tu pouvais savoir alors, rien de plus.',
  },

  ledger: {
    title: 'Chance et talent',
    parts: {
      lead: 'Qui ouvrait',
      deal: 'Chance à la donne',
      draws: 'Chance à la pioche',
      choices: 'Ton jeu',
      partner: 'Jeu de ton partenaire',
      others: 'Jeu des autres',
    },
    result: 'Résultat',
    about:
      'Points pris à tes adversaires (à leur moyenne, s’ils sont plusieurs). « Ton jeu » est comparé à celui d’un joueur régulier, pas à celui de l’entraîneur. La « chance à la donne » compte aussi la place des dominos cachés quand tu as choisi.',
  },

  fairPlay: {
    sees: {
      title: 'Ce que voit un robot',
      items: [
        'Ses propres dominos.',
        'La table, les scores, et le nombre de dominos de chacun.',
        'Qui a joué, pioché ou boudé, et quand. Il peut donc deviner que tu n’as pas de 4, tout comme toi.',
      ],
    },
    blind: {
      title: 'Ce qu’un robot ne voit jamais',
      items: [
        'Tes dominos ou ceux d’un autre robot, pas même ceux de son partenaire. À jeu ouvert, tout le monde les voit.',
        'La pioche, ou un domino pioché par un autre.',
        'La graine d’où les donnes sont tirées.',
      ],
    },
    levels:
      'Un robot plus fort réfléchit davantage. Il ne reçoit pas de meilleurs dominos : le niveau n’entre pas dans la donne.',
    check: {
      title: 'Vérifie toi-même',
      items: [
        'Avant le premier coup, ouvre l’entraîneur et note l’empreinte. Elle scelle toutes les mains et l’ordre de la pioche.',
        'Après la manche, rouvre l’entraîneur et choisis « Vérifier la donne ».',
        'Mets le texte affiché dans n’importe quel outil SHA-256. Si un seul domino avait bougé, le résultat ne commencerait pas par ton empreinte.',
      ],
    },
    swap: 'Tu crois encore que le robot a eu toute la chance ? « Changer de place » te fait jouer la même donne avec ses dominos.',
    coach:
      'L’entraîneur ne triche pas non plus : ses indices et ses avis ne reposent que sur ce que tu pouvais savoir alors.',
  },
};
