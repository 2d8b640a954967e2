import { quoteValue, type Problem, type Refusal } from '../../engine';
import { capitalised } from '../intl';
import { f } from './formats';

const NO_DRAW = {
  'pile-empty': 'la pioche est vide',
  'only-reserve': 'les derniers dominos de la pioche ne se piochent pas',
  'no-drawing': 'ces règles se jouent sans pioche',
  'drawn-already': 'ces règles ne laissent piocher qu’une fois par tour',
};

function cause(problem: Problem): string {
  switch (problem.code) {
    case 'empty':
      return 'il est vide';
    case 'too-large':
      return `il dépasse la limite de ${problem.mebibytes} Mio`;
    case 'bad-encoding':
      return 'ce n’est pas du texte en UTF-8, ni en UTF-16 avec marque d’ordre des octets';
    case 'not-json':
      return 'ce n’est pas du JSON complet et valide';
    case 'not-a-match':
      return 'ce n’est pas une partie de dominos ("format" doit valoir "dominoes-match")';
    case 'bad-version':
      return '"version" doit être le nombre 1';
    case 'newer-version':
      return `il vient d’une version plus récente du jeu (version ${problem.version})`;
    case 'bad-field':
      return `"${problem.field}" doit être ${problem.expected === 'list' ? 'une liste' : 'un objet'}`;
    case 'too-many-rounds':
      return `il dépasse la limite de ${f.number(problem.limit)} manches`;
    case 'unknown-option':
      return `"${problem.key}" n’est pas une option des règles`;
    case 'option-out-of-range':
      return `"${problem.key}" doit être un entier de ${problem.min} à ${f.number(problem.max)}${problem.under ? ` avec cette valeur de "${problem.under}"` : ''}, ${problem.given === null ? 'et il manque' : `pas ${problem.given}`}`;
    case 'option-not-a-choice':
      return `"${problem.key}" doit valoir ${f.or(problem.choices)}, pas ${problem.given}`;
    case 'option-needs':
      return `avec "${problem.key}" à ${quoteValue(problem.value)}, "${problem.other}" doit valoir ${f.or(problem.among.map(quoteValue))}, pas ${quoteValue(problem.given)}`;
    case 'hand-count':
      return `la donne a ${f.count(problem.count, 'main', 'mains')}, au lieu de ${problem.expected}`;
    case 'hand-size':
      return `la main ${problem.seat + 1} a ${f.count(problem.size, 'domino', 'dominos')}, au lieu de ${problem.expected}`;
    case 'void-deal':
      return `la main ${problem.seat + 1} a cinq doubles ou plus, donc la donne est nulle`;
    case 'tile-twice':
      return `le ${problem.tile} figure deux fois dans la donne`;
    case 'tiles-missing':
      return `il manque ${f.and(problem.tiles)} dans la donne`;
    case 'no-such-tile':
      return `${problem.text} n’est pas un domino (ils vont de 0-0 à ${problem.highest}-${problem.highest})`;
    case 'not-a-move':
      return `${problem.text} n’est pas un coup (écris 6-3, 3-5@6-3, draw ou pass)`;
    case 'round-unfinished':
      return 'la manche n’est pas finie, mais une autre la suit';
    case 'match-over':
      return 'la partie était déjà finie';
    case 'round-over':
      return 'la manche est déjà finie';
    case 'not-held':
      return `le joueur qui doit jouer (main ${problem.seat + 1}) n’a pas le ${problem.tile}`;
    case 'must-lead':
      return `le domino le plus fort, le ${problem.tile}, doit ouvrir`;
    case 'not-on-table':
      return `le ${problem.tile} n’est pas sur la table`;
    case 'fits-no-end':
      return `le ${problem.written} ne va à aucun bout libre (libres : ${problem.open.join(', ')})`;
    case 'wrong-target':
      return `le ${problem.written} ne va à aucun bout libre du ${problem.target} (libres ailleurs : ${problem.open.join(', ')})`;
    case 'must-place':
      return `le ${problem.tile} peut être posé, donc le joueur ne peut pas ${problem.instead === 'draw' ? 'piocher' : 'bouder'}`;
    case 'must-draw':
      return `la pioche a encore ${f.count(problem.pile, 'domino', 'dominos')}, donc le joueur doit piocher et ne peut pas bouder`;
    case 'cannot-draw':
      return `${NO_DRAW[problem.why]}, donc le joueur doit bouder`;
  }
}

export function describeRefusal(refusal: Refusal): string {
  if (refusal.round === undefined) return capitalised(cause(refusal));
  return `Manche ${refusal.round}${refusal.move === undefined ? '' : `, coup ${refusal.move}`} : ${cause(refusal)}`;
}
