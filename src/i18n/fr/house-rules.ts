import type { HouseRulesMessages } from '../types';

export const houseRules: HouseRulesMessages = {
  scoring: {
    name: 'Décompte',
    values: {
      'own-pips': {
        name: 'Tes points comptent contre toi',
        about: 'Perds la manche avec le 6-4 en main, et tu ajoutes 10. Le plus petit total gagne.',
      },
      'winner-takes': {
        name: 'Le gagnant prend les points',
        about:
          'Le gagnant marque des points restés en main : 12 et 5 font 17. Après un jeu bloqué à égalité, personne ne marque.',
      },
      fives: {
        name: 'Les cinq',
        about:
          'Laisse des bouts de 6 et de 4, et tu marques 10. Un double compte ses deux moitiés tant qu’un long côté est libre, puis plus rien. Le gagnant de la manche marque aussi les points des adversaires, arrondis au multiple de cinq le plus proche : 13 donne 15. Atteindre le score visé fait gagner aussitôt. On ne peut pas compter les cinq si tous les doubles ont des branches.',
      },
      'fives-and-threes': {
        name: 'Cinq et trois',
        about:
          'Des bouts qui font 9 valent 3, 10 valent 2, et 15 valent 8. Ton dernier domino vaut 1 de plus. Il faut arriver pile au total.',
      },
      rounds: {
        name: 'Un bâton par manche',
        about: 'Gagner la manche, de 1 point ou de 50, vaut un bâton. Un jeu bloqué à égalité n’en donne pas.',
      },
    },
  },
  target: {
    name: 'Partie en',
    about: 'Jusqu’à 1 000 points, ou jusqu’à 20 bâtons. On joue le plus souvent en 100 ou 200 points, ou en 6 bâtons.',
  },
  collect: {
    name: 'Les points que prend le gagnant',
    values: {
      others: { name: 'Ceux des adversaires', about: 'Ils ont 20 points en main et ton camp 8 : tu marques 20.' },
      all: { name: 'Ceux de toute la table', about: 'Ils ont 20 points en main et ton camp 8 : tu marques 28.' },
      difference: { name: 'La différence', about: 'Ils ont 20 points et ton camp 8 : tu marques 12.' },
    },
  },
  entry: {
    name: 'Pour entrer',
    about:
      'Tant que tu n’as rien marqué, moins que cela n’est pas noté. Avec 10, un premier 5 ne vaut rien. Avec 13, 12 points en main non plus.',
  },
  love: {
    name: 'Six love',
    about:
      'Une victoire qui ne laisserait personne à zéro efface tous les bâtons. Mène 5–0 et perds une manche : retour à 0–0.',
  },
  capicua: {
    name: 'Capicúa',
    about:
      'Une prime pour finir avec un domino qui va aux deux bouts : ils montrent 5 et 2, et ton dernier domino est le 5-2.',
  },
  chuchazo: { name: 'Chuchazo', about: 'Une prime pour finir avec le 0-0.' },
  openingPass: {
    name: 'Pase de salida',
    about:
      'Une prime si le suivant boude sur ton ouverture : une fois après le 6-6, deux fois après un domino simple comme le 6-5.',
  },
  passAround: {
    name: 'Pase corrido',
    about:
      'Une prime chaque fois que tous les autres boudent sur ton domino : tu poses le 3-3, personne n’a de 3, et tu rejoues.',
  },
  roundPrizes: {
    name: 'Primes des premières manches',
    about: 'Les gagnants des quatre premières ajoutent 100, 75, 50 et 25. En cas d’égalité, la prime est perdue.',
  },
  players: { name: 'Joueurs', about: 'Toi, et un à cinq robots.' },
  teams: { name: 'Deux contre deux', about: 'Ton partenaire est en face de toi.' },
  set: {
    name: 'La boîte',
    values: {
      6: { name: 'Double-six', about: '28 dominos, du 0-0 au 6-6.' },
      9: {
        name: 'Double-neuf',
        about:
          '55 dominos, du 0-0 au 9-9, sur une ligne et sans pioche. Quatre joueurs en prennent dix chacun, et 15 restent hors jeu.',
      },
    },
  },
  handSize: {
    name: 'Dominos par joueur',
    about: 'Avec trois, la manche est rapide. Avec sept à quatre joueurs, il n’y a pas de pioche.',
  },
  openHands: { name: 'Jeu ouvert', about: 'Toutes les mains sont visibles, des robots aussi. La pioche reste cachée.' },
  doubles: {
    name: 'Les doubles',
    values: {
      branch: {
        name: 'Tous à branches',
        about: 'Chaque double ouvre tous ses côtés libres : trois autres 4 peuvent se joindre au 4-4.',
      },
      spinner: {
        name: 'Le premier à branches',
        about:
          'Seul le premier double de la manche ouvre ses petits bouts, une fois ses deux longs côtés couverts : une croix à quatre bras.',
      },
      line: { name: 'Sans branches', about: 'Un seul autre 4 se joint au 4-4 : la chaîne a toujours deux bouts.' },
    },
  },
  playAgain: {
    name: 'Rejouer après un double',
    about: 'Pose le 4-4, puis un autre domino si tu peux. Sinon, tu n’as ni à piocher ni à bouder.',
  },
  draw: {
    name: 'La pioche',
    values: {
      'until-playable': {
        name: 'Jusqu’à pouvoir poser',
        about: 'Il te faut un 6 ? Pioche jusqu’à en avoir un. Si la pioche est vide, boude.',
      },
      one: { name: 'Un seul domino', about: 'Il te faut un 6 ? Pioche une fois. Pose le domino s’il va, sinon boude.' },
      none: {
        name: 'Pas de pioche',
        about: 'Il te faut un 6 ? Boude. Les dominos non distribués restent hors jeu, face cachée.',
      },
    },
  },
  block: {
    name: 'Qui gagne un jeu bloqué',
    values: {
      'lightest-side': {
        name: 'Le moins de points',
        about: 'Tu as 2 points et ton partenaire 20, contre 8 et 9 : ils gagnent, 17 contre 22.',
      },
      'lightest-hand': {
        name: 'La main la plus légère',
        about: 'Tu as 2 points et ton partenaire 20, contre 8 et 9 : tes 2 points font gagner ton équipe.',
      },
      'fewest-tiles': {
        name: 'Le moins de dominos',
        about: 'Ton camp a trois dominos et le leur quatre : tu gagnes. À égalité, le moins de points gagne.',
      },
    },
  },
  loneBlank: { name: 'Le double blanc seul', about: 'S’il ne te reste que le 0-0, il compte autant de points.' },
  finishes: {
    name: 'Les belles fins',
    about:
      'Finir vaut 2 avec un double, 3 avec un domino qui va à deux bouts différents, et 4 avec un double qui va aux deux bouts.',
  },
  carry: {
    name: 'Reporter une égalité',
    about: 'Un blocage à égalité met un point en réserve, que le gagnant suivant prend aussi.',
  },
  redeal: { name: 'Redonner à cinq doubles', about: 'Si une main a cinq doubles ou plus, on mélange à nouveau.' },
  reserve: {
    name: 'Dominos jamais piochés',
    about: 'Autant de dominos restent dans la pioche. Quand il n’y a plus qu’eux, tu boudes.',
  },
  top: {
    name: 'Quel double ouvre',
    values: {
      highest: { name: 'Le plus gros', about: 'Le 6-6 d’abord, puis le 5-5, et ainsi de suite.' },
      lowest: {
        name: 'Le plus petit',
        about:
          'Le 1-1 d’abord, puis le 2-2 et ainsi de suite, le 0-0 en dernier. Il remplace le plus gros double partout où celui-ci est nommé.',
      },
    },
  },
  firstLead: {
    name: 'Ouverture reprise',
    about: 'Elle est fixée en changeant de place, pour que la main qui a ouvert une manche l’ouvre encore.',
  },
  lead: {
    name: 'Qui commence',
    values: {
      'highest-double': {
        name: 'Le plus gros double',
        about: 'Si tu as le 6-6, tu dois ouvrir avec, à chaque manche.',
      },
      free: {
        name: 'Qui l’a, avec le domino de son choix',
        about: 'Si tu as le 6-6, tu ouvres, avec le domino de ton choix.',
      },
      winner: {
        name: 'Qui a fait domino',
        about:
          'Fais domino, et tu ouvres la manche suivante comme tu veux. Au début, et après un jeu bloqué, le plus gros double ouvre.',
      },
      rotate: {
        name: 'Chacun son tour',
        about:
          'Tu ouvres la première manche, ton voisin de droite la deuxième, et ainsi de suite, avec n’importe quel domino.',
      },
      'round-winner': {
        name: 'Le gagnant de la manche',
        about:
          'Fais domino ou gagne un jeu bloqué, et tu ouvres la suivante comme tu veux ; après un jeu bloqué, c’est le plus léger des deux partenaires. Au début, après une égalité et après une remise à zéro, le plus gros double ouvre.',
      },
      next: {
        name: 'Le plus gros double, puis chacun son tour',
        about:
          'Si ton 6-6 ouvre la première manche, ton voisin de droite ouvre la deuxième, avec n’importe quel domino.',
      },
    },
  },
};
