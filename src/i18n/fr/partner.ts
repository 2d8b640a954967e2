import type { Pip } from '../../engine';
import type { PartnerMessages } from '../en/partner';
import { f } from './formats';

const and = (pips: readonly Pip[]): string => f.and(pips.map((pip) => f.number(pip)));
const or = (pips: readonly Pip[]): string => f.or(pips.map((pip) => f.number(pip)));

export const partner: PartnerMessages = {
  ask: (name) => `Demander pourquoi à ${name}`,
  askBriefly: 'Pourquoi ?',
  title: (name) => `${name} s’explique`,
  myMove: (move) => `J’ai joué ${move}`,
  yourMove: (move) => `Bien joué : ${move}`,
  myHand: 'Mes dominos à ce moment',
  yourHand: 'Tes dominos à ce moment',
  nothing: 'Aucun de mes coups de cette manche ne demande d’explication.',

  could: {
    respect: (rival, pips) => `Tu avais ouvert avec le double, et avec ${rival} je pouvais t’offrir ton ${and(pips)}.`,
    cover: (rival, pips) =>
      `Ils avaient ouvert avec le double, et avec ${rival} je pouvais ne leur laisser aucun ${and(pips)}.`,
    spare: (rival, pips) => `Tu avais passé sur ${and(pips)}, et avec ${rival} je pouvais te donner une chance.`,
    press: (rival, _, next) => `Avec ${rival}, je pouvais ne rien laisser à ${next}.`,
    support: (rival, pips) => `Tu avais moins de dominos, et avec ${rival} je pouvais t’offrir ton ${and(pips)}.`,
  },
  forced: {
    covered: (pips) => `Je n’avais pas le choix : j’ai dû couvrir ton ${and(pips)}.`,
    shutOut: (pips) => `Je n’avais pas le choix : j’ai dû ne laisser que ${and(pips)}, où tu avais passé.`,
  },
  kept: {
    respect: (pips) => `Tu avais ouvert avec le double, alors j’ai veillé à ce que ton ${and(pips)} soit à un bout.`,
    cover: (pips) => `Ils avaient ouvert avec le double, et je ne leur ai laissé aucun ${and(pips)}.`,
    spare: (pips) => `Tu avais passé, et j’ai laissé ${and(pips)} pour te donner une chance.`,
    press: (pips, next) => `Je n’ai laissé que ${and(pips)} : ${next} avait passé dessus.`,
    strength: (pips) => `J’ai ouvert dans ma force : je n’avais rien de plus long que ${and(pips)}.`,
    repeat: (pips) => `Je t’ai remontré mon ${and(pips)}, et j’en avais encore.`,
    support: (pips) => `Tu avais moins de dominos, alors j’ai veillé à ce que ton ${and(pips)} soit à un bout.`,
  },
  praised: {
    respect: (pips) => `J’avais ouvert avec le double, et tu as veillé à ce que mon ${and(pips)} soit à un bout.`,
    cover: (pips) => `Ils avaient ouvert avec le double, et tu ne leur as laissé aucun ${and(pips)}.`,
    spare: (pips) => `J’avais passé, et tu as laissé ${and(pips)} pour me donner une chance.`,
    press: (pips, next) => `Tu n’as laissé que ${and(pips)} : ${next} avait passé dessus.`,
    strength: (pips) => `Tu as ouvert dans ta force, avec ${and(pips)}.`,
    repeat: (pips) => `Tu m’as remontré ton ${and(pips)}.`,
    support: (pips) => `J’avais moins de dominos, et tu as veillé à ce que mon ${and(pips)} soit à un bout.`,
  },
  ends: (pips) => `Les bouts montraient ${and(pips)}.`,
  why: 'Pourquoi ce coup ?',
  whyInstead: (move) => `Alors pourquoi ${move} ?`,
  slip: 'Je n’avais pas de bonne raison de jouer autrement. Pardon !',
  search: (rival) => `J’ai imaginé les mains que vous pouviez avoir, et ${rival} faisait moins bien.`,

  reasons: {
    repeats: (pip) => `Il répète le ${f.number(pip)}, et montre au partenaire un nombre encore en main.`,
    covers: (pip) => `Il couvre le ${f.number(pip)} : les adversaires ont ouvert avec son double.`,
  },
  shown: (names) => `Ouvert par ${f.and(names)}.`,
  byPartner: 'Par partenaire',
  wonWith: (names) => `Gagné avec ${f.and(names)}.`,
  sameAsExpert: 'À ce jeu, le Lion joue exactement comme le Hibou.',
  onlyCustoms:
    'Respecter le double d’ouverture du partenaire et couvrir celui des adversaires sont des usages : mesurés de la même façon, ils ne changent presque rien. Ton partenaire les suit, car la plupart des tables y tiennent.',
  lessons: {
    repeat: {
      about:
        'Quand tu as ouvert un nombre, rouvre-le tant qu’il t’en reste. Les autres en manquent vite, et ton partenaire apprend ce que tu as.',
      goal: ({ pips }) => `Tu as déjà ouvert ${and(pips)}. Répète un nombre que tu peux encore suivre.`,
      does: ({ score }) =>
        score > 0 ? 'répète ton nombre, et tu peux encore le suivre' : 'ne répète aucun nombre que tu peux suivre',
    },
    feed: {
      about:
        'Un nombre ouvert par ton partenaire est sans doute son nombre fort. Si tu en as aussi, rouvre-le : il en reste peu aux adversaires.',
      goal: ({ pips }, bot) => `${bot} joue avec toi et a ouvert ${and(pips)}. Ouvre un tel nombre que tu peux suivre.`,
      does: ({ score }, bot) =>
        `${score > 0 ? 'ouvre un' : 'n’ouvre aucun'} nombre montré par ${bot} que tu peux suivre`,
    },
    pinch: {
      about:
        'Tu as deux adversaires : retiens aussi ce qui manque à celui qui suit ton partenaire. Laisse ces nombres ouverts, et ton partenaire pourra les y garder.',
      goal: ({ pips }, bot) => `${bot} joue après ton partenaire et n’a pas de ${or(pips)}. Ne laisse rien d’autre.`,
      does: ({ score, pips }, bot) =>
        score === 1 ? `ne laisse que ${and(pips)}, et ${bot} n’en a pas` : `laisse un nombre que ${bot} a peut-être`,
    },
    partner: {
      about:
        'N’ouvre pas un nombre sur lequel ton partenaire a passé si tu ne peux pas le suivre non plus : il ne servirait qu’aux adversaires. S’il t’en reste, ou s’il manque aussi au joueur suivant, vas-y.',
      goal: ({ pips }, bot) =>
        `${bot} joue avec toi et a passé sur ${and(pips)}. N’ouvre rien qui vous manque à tous deux.`,
      does: ({ score }, bot) =>
        score < 0
          ? `ouvre un nombre que ni toi ni ${bot} ne pouvez suivre`
          : `n’ouvre aucun nombre sur lequel ${bot} a passé`,
    },
  },
};
