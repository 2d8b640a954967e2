import { scoresInStars, type Rules } from '../../../engine';
import { PLAIN_MATCH } from '../../round/mode';
import { RulesInWords, type MatchMode } from './BeforeTheDeal';
import { STARS } from './stars';

const PLAIN: MatchMode = { ...PLAIN_MATCH, Recall: RulesInWords };

/** A stored match holds no mode. It follows from the rules. */
export const modeOf = (rules: Rules): MatchMode => (scoresInStars(rules) ? STARS : PLAIN);
