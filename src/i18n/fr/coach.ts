import type { CoachMessages } from '../en/coach';
import { capitalised } from '../intl';
import type { Who } from '../types';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'point', 'points');
const tiles = (count: number): string => f.count(count, 'domino', 'dominos');
const tenths = (value: number): string => `${f.number(value, 1)} ${f.plural(value, 'point', 'points')}`;
const percent = (value: number): string => `${f.number(value, 1)} %`;

const does = (who: Who, you: string, other: string): string => (who.you ? `tu ${you}` : `${who.name} ${other}`);
const hasNone = (who: Who): string => does(who, 'n’en as pas', 'n’en a pas');
const leaves = (who: Who): string => (who.you ? 'Il te laisse' : `Il laisse à ${who.name}`);

export const coach: CoachMessages = {
  title: 'Entraîneur',
  failed: 'L’entraîneur a cessé de réfléchir.',
  askAgain: 'Redemander',

  move: {
    lead: (tile) => `le ${tile}`,
    join: (tile, target) => `le ${tile} contre le ${target}`,
    other: (move) => `avec ${move}`,
  },

  hint: {
    play: (tile) => `Joue le ${tile}.`,
    close: (tile) => `Le ${tile} vaut presque autant.`,
    closeEnd: 'Un autre bout vaut presque autant.',
    failed: 'L’entraîneur a cessé de réfléchir. Redemande.',
    warning: 'Avec un indice, cette partie compte « avec aide ».',
    accept: 'Voir l’indice',
    takeBack: 'Annuler mon coup',
    marks: 'Avec un indice ou un coup annulé, la partie compte « avec aide ». Pas avec le compteur.',
    marked: 'Cette partie est marquée « avec aide ».',
  },

  reasons: {
    only: 'Il n’y a pas d’autre coup.',
    out: 'C’est le dernier domino.',
    target: (count) => `Il marque ${count} et gagne la partie.`,
    certain: 'Il gagne la manche, quoi que fassent les autres.',
    block: (count) => `Il bloque le jeu avec ${points(count)} en main.`,
    blockDraws: (who) => `D’abord, ${does(who, 'pioches', 'pioche')} en vain.`,
    blockWon: 'Le décompte est gagné.',
    blockChance: (times) => `Le décompte est gagné environ ${times} fois sur 10.`,
    blockLost: 'Le décompte semble perdu.',
    again: 'Un double fait rejouer.',
    double: 'Un double est dur à placer plus tard.',
    lateDouble: (pip, count) =>
      count === 0
        ? `Il ne reste aucun autre ${pip} : ce double n’a que ce bout.`
        : `Ce double risque de mourir : il ne reste ${count === 1 ? 'qu’un autre' : 'que deux autres'} ${pip}.`,
    freesDouble: (tile) => `Il laisse un bout pour le ${tile} en main.`,
    shutsOut: (who, open) => `Il ne laisse que ${f.and(open)}, et ${hasNone(who)}.`,
    paidPass: (bonus, count) => `${bonus} : la passe est certaine, et rapporte ${points(count)}.`,
    starves: (who, pip) => `Il laisse un ${pip}, et ${hasNone(who)}.`,
    squares: (pip) => `Il met ${pip} à tous les bouts : seul un ${pip} peut suivre.`,
    protects: (who, pip) => `Il respecte l’ouverture : ${does(who, 'as', 'a')} ouvert avec ce ${pip}.`,
    feeds: (who, pip) => `Il laisse un ${pip}, comme ${does(who, 'l’as', 'l’a')} fait.`,
    keepsLast: (pip, count) =>
      `Il garde ${count === 1 ? 'le dernier' : `les ${count} derniers`} ${pip} : personne d’autre ne peut jouer à ce bout.`,
    suit: (pip, count) => `Il laisse un ${pip}, avec encore ${tiles(count)} de ce nombre en main.`,
    readies: (tile) => `Il laisse un bout pour le dernier domino, le ${tile}.`,
    setsUp: (bonus, tile) => `${bonus} en vue : il garde le ${tile} pour finir.`,
    wouldBlock: (other, count) => `${capitalised(other)}, le jeu serait bloqué avec ${points(count)} en main.`,
    wouldStrand: (other, tile) => `${capitalised(other)}, le ${tile} serait mort en main.`,
    wouldStarve: (other, who, pip) =>
      `Il aide le partenaire : ${does(who, 'n’as', 'n’a')} pas de ${pip}, qui serait ouvert ${other}.`,
    wouldFeed: (other, who, pip) =>
      `${capitalised(other)}, un ${pip} serait ouvert, et ${does(who, 'as', 'a')} déjà ouvert ce nombre.`,
    search: 'C’est le meilleur sur la suite de la manche.',
    measures: {
      scores: (count) => `Il marque ${points(count)}`,
      heavy: (count) => `Il allège la main de ${points(count)}`,
      follows: (count) => `Il garde ${f.count(count, 'domino qui va', 'dominos qui vont')} aux bouts`,
      variety: (count) => `Il garde ${count} nombres différents`,
      guards: (count) =>
        count === 0
          ? 'Aucun domino ne peut marquer ensuite'
          : `${f.count(count, 'domino pourrait', 'dominos pourraient')} marquer ensuite`,
      caps: (count) => (count === 0 ? 'Aucune réponse ne marque' : `La réponse marque ${count} au plus`),
      narrows: (who, count) =>
        `Des dominos que ${who.you ? 'tu peux' : `${who.name} peut`} avoir, ${f.count(count, 'va', 'vont')}`,
      narrowsOpenly: (who, count) => `${leaves(who)} ${tiles(count)} à jouer`,
    },
    against: (measure, than, other) => `${measure}, contre ${than} ${other}.`,
    ideas: {
      heavy: (than) => `Il allège plus la main que le ${than}.`,
      followsOnce: 'Il garde un domino prêt pour le prochain tour.',
      follows: (than) => `Il garde plus de dominos jouables que ${than}.`,
      variety: (than) => `Il garde une main plus variée que le ${than}.`,
      guards: (than) => `Il laisse moins de façons de marquer que ${than}.`,
      caps: (than) => `La réponse peut marquer moins qu’après ${than}.`,
      narrows: (who, than) => `${leaves(who)} moins de réponses que ${than}.`,
    },
  },

  why: {
    ask: 'Pourquoi ?',
    from: (who) => `Ce que voyait ${who}.`,
    noFit: 'Aucun domino en main n’allait.',
    nothing: 'Rien ne distingue ce coup.',
    better: (move) => `L’entraîneur jouerait ${move}.`,
  },

  tracker: {
    title: 'Compteur',
    hide: 'Masquer le compteur',
    out: (pip, count, all) => `Le ${pip} : ${f.count(count, 'domino posé', 'dominos posés')} sur ${all}.`,
    held: (count) => `Tu en as ${count}.`,
    lacking: (names) => `${f.and(names)} n’en ${f.plural(names.length, 'a', 'ont')} pas.`,
    unseen: (count) => `Pas encore vus : ${tiles(count)}`,
  },

  deal: {
    fingerprint: 'Empreinte de la donne',
    fixed: 'La place de chaque domino est déjà fixée. Tu pourras le vérifier après la manche.',
    check: 'Vérifier la donne',
    pile: 'La pioche, dans l’ordre',
    voided: 'Donne nulle, refaite',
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
    reading: (name, figure) => `${name} : ${figure}`,
    graphAsText: 'Le graphique en tableau',
    columns: { number: 'N°', move: 'Coup' },
  },

  moments: {
    title: 'Ce qui a compté',
    steps: 'Parcourir la manche',
    found: 'Ton meilleur coup',
    where: (round, move) => `Manche ${round}, coup ${move}`,
    played: (move) => `Tu as joué ${move}.`,
    picture: (move) => `La table, avec ${move}`,
    pictured: 'Sur l’image : le meilleur coup',
    show: 'Aller au coup',
    lesson: 'Leçon',
    lessonOn: (idea) => `Leçon : ${idea}`,
    none: 'Aucun de tes choix n’était une erreur. Avec de la chance, un autre aurait pu mieux tourner.',
  },

  verdict: {
    grades: { best: 'Meilleur', good: 'Bon', inaccuracy: 'Imprécision', mistake: 'Erreur' },
    tally: (grade, count) => `${grade} : ${count}`,
    forced: 'Tu n’avais pas le choix.',
    close: (move) => `Trop serré pour trancher : ${move} vaut presque autant.`,
    chance: (share) => `Cela a ôté environ ${f.percent(share)} à tes chances de gagner la partie.`,
    better: (move) => `Mieux : ${move}.`,
    lucky: 'Les dominos cachés t’ont épargné : le graphique le montre à peine.',
    showBetter: 'Voir mieux',
    retry: 'Réessayer',
    choices: 'Tes choix',
    none: 'Tu n’as eu aucun choix à faire.',
    flawless: 'Ils ne t’ont rien coûté. Bien joué !',
    fair: 'Chacun est jugé sur ce que tu pouvais savoir alors, rien de plus.',
  },

  units: {
    points: {
      change: (value) => f.signed(value, 1),
      level: (value) => f.signed(value, 1),
      expected: 'Résultat attendu',
      cost: (value) => `Cela a coûté environ ${tenths(value)}.`,
      total: (value) => `Face aux coups de l’entraîneur, ils ont coûté ${tenths(value)} en tout.`,
      graph: 'Le graphique montre le résultat attendu, toutes mains connues. Au-dessus de la ligne, tu mènes.',
      ledger: 'Points pris à tes adversaires (à leur moyenne, s’ils sont plusieurs).',
    },
    chance: {
      change: (value) => `${f.signed(value, 1)} %`,
      level: percent,
      expected: 'Chances de gagner la manche',
      cost: (value) => `Cela a ôté environ ${percent(value)} à tes chances de gagner la manche.`,
      total: (value) =>
        `Face aux coups de l’entraîneur, ils ont ôté ${percent(value)} à tes chances de gagner une manche.`,
      graph:
        'Le graphique montre tes chances de gagner la manche, toutes mains connues. Au-dessus de la ligne, tu mènes.',
      ledger: 'Tes chances de gagner une manche, d’un départ égal jusqu’au résultat.',
    },
  },

  ledger: {
    title: 'Chance et talent',
    parts: {
      even: 'Un départ égal',
      lead: 'Qui ouvrait',
      deal: 'Chance à la donne',
      draws: 'Chance à la pioche',
      choices: 'Ton jeu, erreurs à part',
      mistakes: 'Tes erreurs',
      partner: 'Jeu de ton partenaire',
      others: 'Jeu des autres',
    },
    result: 'Résultat',
    about: 'Ton jeu est comparé à celui d’un joueur régulier.',
    hidden: 'La « chance à la donne » compte aussi la place des dominos cachés quand tu as choisi.',
    luck: {
      good: 'La chance était de ton côté.',
      even: 'La chance n’a vraiment favorisé personne.',
      bad: 'La chance était contre toi.',
    },
    play: {
      good: 'Dans l’ensemble, tu as mieux choisi qu’un joueur régulier.',
      even: 'Tu as choisi à peu près aussi bien qu’un joueur régulier.',
      bad: 'Un joueur régulier aurait mieux choisi.',
    },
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
        'Avant le premier coup, ouvre cette page depuis l’entraîneur et note l’empreinte. Elle scelle toutes les mains et l’ordre de la pioche.',
        'Après la manche, reviens ici de la même façon et choisis « Vérifier la donne ».',
        'Mets le texte affiché dans n’importe quel outil SHA-256. Si un seul domino avait bougé, le résultat ne commencerait pas par ton empreinte.',
      ],
    },
    swap: 'Tu crois encore que le robot a eu toute la chance ? « Changer de place » te fait jouer la même donne avec ses dominos.',
    coach:
      'L’entraîneur ne triche pas non plus : ses indices et ses avis ne reposent que sur ce que tu pouvais savoir alors.',
  },
};
