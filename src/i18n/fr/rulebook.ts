import type { RulebookMessages } from '../en/rulebook';
import { f } from './formats';

export const rulebook: RulebookMessages = {
  print: 'Imprimer les règles',
  contents: 'Sur cette page',
  intro:
    'Joins les dominos par le même nombre, et pose tous les tiens avant les autres. De 2 à 6 joueurs, dès cinq ans environ.',
  classicFirst:
    'Voici les règles du Classique. Chaque table a ses habitudes : les règles en vigueur sont donc rappelées avant chaque partie.',
  learn: 'Apprendre en une manche guidée',
  practise: 'S’exercer à poser',
  right: 'Juste',
  wrong: 'Faux',
  set: {
    title: 'Le jeu',
    text: 'Il y a 28 dominos, un pour chaque paire de nombres de 0 à 6. Chaque nombre est marqué par des points. Un domino qui porte deux fois le même nombre est un double.',
    picture: 'Les 28 dominos, du 0-0 au 6-6. Chaque nombre figure sur sept d’entre eux.',
  },
  deal: {
    title: 'La donne',
    text: 'Mélange les dominos face cachée. Chacun prend sa main et la garde secrète. Le reste forme la pioche.',
    pile: 'Dans la pioche',
  },
  start: {
    title: 'Qui commence',
    text: 'Celui qui a le plus gros double le pose. Puis on tourne dans le sens inverse des aiguilles d’une montre : ton voisin de droite joue après toi.',
    noDouble:
      'Si personne n’a de double, le domino qui a le plus de points ouvre. À égalité, c’est celui qui a la plus forte moitié.',
    picture: (tiles) => `Chacun de ces dominos ouvre avant le suivant : ${f.and(tiles)}.`,
  },
  turn: {
    title: 'Un tour',
    play: 'Pose un domino contre un bout libre qui montre l’un de ses nombres. Son autre moitié devient le nouveau bout. Si tu peux jouer, tu dois le faire.',
    picture: 'Les bouts libres sont 6 et 4, donc le 4-2 va.',
    draw: 'Rien à poser ? Pioche jusqu’à trouver un domino qui va, et pose-le. Si la pioche est vide, tu boudes : tu passes ton tour.',
  },
  doubles: {
    title: 'Les doubles',
    text: 'Un double se pose en travers et ouvre des branches : on peut jouer sur ses trois autres côtés, dans n’importe quel ordre. Un double qui ouvre la manche en a quatre.',
    picture: 'Après le 4-4, un 4 va de trois côtés.',
  },
  laying: {
    title: 'Bien poser',
    text: 'Cinq règles gardent la table lisible. Le manque de place n’interdit jamais un coup : déplace les dominos pour en faire.',
    rules: {
      1: { name: 'Même nombre', text: 'Les deux moitiés qui se touchent montrent le même nombre.' },
      2: {
        name: 'En ligne ou en angle',
        text: 'Un domino va tout droit ou tourne à angle droit, bord contre bord, jamais en T. Sur un double, il part tout droit, du milieu d’un long côté ou d’un petit bout.',
      },
      3: {
        name: 'Doubles en travers et centrés',
        text: 'Un double barre le bout, son milieu sur la moitié libre : jamais en ligne, décalé ou en angle.',
      },
      4: {
        name: 'Un seul voisin',
        text: 'Un nouveau domino ne couvre rien, et ne touche que celui auquel il se joint.',
      },
      5: {
        name: 'Garder la chaîne ouverte',
        text: 'Laisse la place d’un domino à chaque bout libre. Un seul côté libre suffit à un double, et un bout n’en a plus besoin quand les sept dominos de son nombre sont posés.',
      },
    },
  },
  end: {
    title: 'La fin d’une manche',
    out: 'Pose ton dernier domino, et tu fais domino : tu gagnes la manche.',
    blocked:
      'Si personne ne peut jouer ni piocher, le jeu est bloqué. Celui qui a le moins de points en main gagne, et les ex æquo gagnent tous.',
  },
  score: {
    title: 'Le décompte',
    text: 'Les points sont mauvais ! Le gagnant de la manche n’en prend aucun. Les autres ajoutent ceux qui restent dans leur main.',
    example: 'Un exemple : tu fais domino',
    player: 'Joueur',
    left: 'Reste en main',
    points: 'Points pris',
    none: 'Rien',
    sum: (pips, total) => `${pips.join(' + ')} = ${total}`,
    match: (target) =>
      `On joue des manches jusqu’à ce que quelqu’un ait ${f.number(target)} points ou plus. Le plus petit total gagne la partie, et les totaux égaux se partagent la victoire.`,
  },
  teams: {
    title: 'Deux contre deux',
    text: 'Les partenaires sont face à face et tiennent un seul score. Chacun prend sept dominos, il n’y a donc pas de pioche.',
    score:
      'Quand l’un des deux fait domino, l’équipe gagne la manche et n’ajoute rien. L’autre équipe ajoute les points de ses deux mains. Si le jeu est bloqué, chaque équipe compte ses deux mains ensemble.',
    partners:
      'C’est le Classique à 2 contre 2, où les points sont mauvais. Le jeu En équipes et les jeux de club comptent à l’inverse : l’équipe qui gagne la manche marque, et le plus gros total gagne.',
  },
  presets: {
    title: 'Les jeux',
    text: 'Choisis-en un au début d’une partie.',
    about: {
      classic: 'Le jeu de cette page.',
      'classic-2v2': 'Le Classique à quatre, deux contre deux.',
      'first-steps': 'Le Classique à jeu ouvert, en 25 points seulement.',
      draw: 'Une seule ligne à deux bouts. Le gagnant d’une manche marque les points des autres, et celui qui a fait domino ouvre la suivante. Le premier à 100 gagne.',
      block: 'Comme Pioche, mais personne ne pioche : si tu ne peux rien poser, tu boudes.',
      partners: 'Comme Pioche, mais à deux contre deux, tous dominos distribués. Les jeux de club en viennent.',
      'all-fives':
        'Seul le premier double a des branches, et tu marques chaque fois que les bouts font 5, 10, 15… Celui qui a fait domino ouvre la manche suivante. Le premier à 150 gagne.',
      stars:
        'Cinq dominos chacun, visibles. Chaque manche gagnée vaut une étoile, et il en faut trois : pour un enfant qui ne sait pas encore lire ni compter.',
      dominican:
        'En équipes, en 200 points. Les gagnants prennent tous les points restants, et ouvrent ensuite. La main la plus légère gagne un jeu bloqué. Capicúa, pase de salida et pase corrido rapportent 25.',
      'puerto-rican':
        'En équipes, en 500 points. Les gagnants prennent tous les points restants, et ouvrent ensuite. Capicúa et chuchazo rapportent 100, et les quatre premières manches ont une prime.',
      venezuelan:
        'En équipes, en 100 points. Le plus gros double ouvre la première manche, puis l’ouverture, la mano, fait le tour de la table.',
      cuban:
        'En équipes, en 100 points, avec le double-neuf : dix dominos chacun, et 15 hors jeu. La main la plus légère gagne un jeu bloqué, et les gagnants ouvrent ensuite.',
      jamaican:
        'En équipes, un bâton par manche. La main la plus légère gagne un jeu bloqué, et les gagnants ouvrent ensuite. Si l’équipe à zéro gagne, tout est effacé : il faut six manches de suite, et on en joue une quarantaine.',
      'cut-throat':
        'Quatre joueurs, sept dominos chacun, sans équipes. Le gagnant d’une manche marque un bâton et ouvre la suivante. Le premier à six gagne.',
      brazilian:
        'En équipes, avec six dominos chacun et quatre qui dorment. Une manche vaut 1, ou jusqu’à 4 selon sa fin, et un blocage à égalité met un point en réserve. Le premier à six gagne.',
      kozel:
        'En équipes. Les perdants notent leurs propres points, à partir de 13. Le 1-1 ouvre, et le 0-0 seul compte 25. L’équipe qui atteint 101 est le bouc.',
      'fives-and-threes':
        'Une ligne, sans pioche. Si la somme des bouts se divise par cinq ou par trois, tu marques le quotient. Finir vaut 1. Il faut arriver à 61 pile.',
    },
  },
  club: {
    title: 'Les jeux de club',
    text: 'Chaque table les joue à sa façon, surtout pour qui gagne un jeu bloqué et qui ouvre ensuite. En voici une façon courante : règle la tienne dans les règles maison, et garde-la comme Ma table.',
    wordsTitle: 'Les mots de la table',
    words: [
      ['Capicúa ou capicú', 'Finir avec un domino qui va aux deux bouts, quand ils sont différents.'],
      ['Chuchazo', 'Finir avec le 0-0, la chucha.'],
      ['Pase de salida', 'Le joueur qui suit l’ouverture boude.'],
      ['Pase corrido', 'Tous les autres boudent sur ton domino, ton partenaire aussi.'],
      ['Tranque ou tranca', 'Un jeu bloqué : personne ne peut poser.'],
      ['La mano', 'Avoir l’ouverture.'],
      ['Pose', 'En Jamaïque, l’ouverture.'],
      ['Love', 'En Jamaïque, zéro.'],
      ['Six love', 'Six manches de suite, l’autre équipe restant à zéro.'],
      [
        'Batida',
        'Au Brésil, finir : simples, de carroça avec un double, lá e lô aux deux bouts, ou cruzada avec un double aux deux bouts.',
      ],
      ['Dorme', 'Au Brésil, les quatre dominos qui ne sont pas donnés.'],
      ['Kozel', 'En Russie, le bouc : l’équipe qui perd. Un blocage est une ryba, un poisson.'],
      ['Chip', 'Dans un pub britannique, finir.'],
    ],
  },
  house: {
    title: 'Règles maison',
    text: 'Compose ton propre jeu. Dans chaque groupe, la première règle est celle du Classique.',
    fivesPicture: (ends, total) => `Les bouts font ${ends.join(' + ')} : ${total} points.`,
    more: 'Et aussi',
  },
  tips: {
    title: 'Quelques conseils',
    list: [
      'Joue tôt les dominos lourds. Ce sont eux qui coûtent le plus s’ils te restent.',
      'Pose un double dès que tu peux. Il ne va qu’avec un seul nombre.',
      'Garde beaucoup de nombres différents, pour avoir toujours quelque chose à poser.',
      'Quand quelqu’un pioche ou boude, retiens les nombres qui lui manquaient, et laisse-les ouverts.',
      'Chaque nombre figure sur sept dominos. Compte-les pour savoir ce qui reste.',
    ],
  },
  history: {
    title: 'D’où vient le jeu',
    origin:
      'On jouait aux dominos en Chine dès le XIIIe siècle, mais leur origine est discutée. Les pièces figurent les 21 lancers possibles de deux dés.',
    europe:
      'Au XVIIIe siècle, le jeu gagne l’Europe, sans doute par l’Italie, où on le taille dans l’os, l’ivoire ou le bois.',
    today:
      'En deux siècles il fait le tour du monde, et s’enracine en Amérique latine et aux Antilles. Les tournois se jouent à deux contre deux.',
  },
};
