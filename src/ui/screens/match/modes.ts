import { scoresInStars, type Rules } from '../../../engine';
import { gameOf } from '../../players/games';
import { PLAIN_MATCH } from '../../round/mode';
import { USUAL_NOTATION, type Notation } from '../../round/notation';
import { RulesInWords, type MatchMode } from './BeforeTheDeal';
import { PegBoard } from './PegBoard';
import { Standings } from './Standings';
import { STARS } from './stars';

const PLAIN: MatchMode = { ...PLAIN_MATCH, Recall: RulesInWords, Standings };

const withNotation = (own: Partial<Notation>): MatchMode => ({ ...PLAIN, notation: { ...USUAL_NOTATION, ...own } });

const KOZEL = withNotation({ sayLoser: (t, loser) => t.game.standings.goat(loser) });

const PEGGED = withNotation({ Track: PegBoard });

/** A stored match holds no mode. It follows from the rules. */
export function modeOf(rules: Rules): MatchMode {
  if (scoresInStars(rules)) return STARS;
  if (rules.scoring === 'fives-and-threes') return PEGGED;
  return gameOf(rules) === 'kozel' ? KOZEL : PLAIN;
}
