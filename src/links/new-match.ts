import {
  cleanName,
  fail,
  isOptionKey,
  LEVEL_NAMES,
  ok,
  optionsOf,
  PRESET_NAMES,
  PRESETS,
  quote,
  range,
  readLevel,
  readRulesText,
  scoresInStars,
  type Level,
  type MatchDetails,
  type Result,
  type Rules,
  type RulesProblem,
} from '../engine';
import { STARS_LEVEL, type SavedMatch } from '../storage/entry';
import { MATCH_KEYS, sealOf, writeQuery } from './query';

/** Mail programs change its case, and encode its equals sign. */
export const RECORD_PREFIX: RegExp = /^#match(=|%3d)/i;

export type LinkProblem =
  RulesProblem | { code: 'bad-parameter'; key: string; given: string; choices: readonly string[] };

export const badParameter = (key: string, given: string, choices: readonly string[]): LinkProblem => ({
  code: 'bad-parameter',
  key,
  given: `"${quote(given)}"`,
  choices,
});

/** One level for the table, or one for each bot with commas between. */
function readLevels(text: string, bots: number): Level[] | null {
  const levels = text.split(',').map(readLevel);
  if (!levels.every((level) => level !== null)) return null;
  if (levels.length === bots) return levels;
  return levels.length === 1 ? range(bots).flatMap(() => levels) : null;
}

/** The new match that a query asks for; null if it asks for none. */
export function readMatchQuery(
  query: URLSearchParams,
): Result<{ rules: Rules; details: MatchDetails }, LinkProblem> | null {
  if (!MATCH_KEYS.some((key) => query.has(key))) return null;
  const options = [...query].filter(([key]) => isOptionKey(key));
  const preset = PRESET_NAMES.find((name) => name === (query.get('preset') ?? 'classic'));
  if (!preset) return fail(badParameter('preset', query.get('preset') ?? '', PRESET_NAMES));
  const rules = readRulesText(Object.fromEntries(options), PRESETS[preset]);
  if (!rules.ok) return rules;

  const unasked = scoresInStars(rules.value) ? STARS_LEVEL : null;
  const [seed, bots, name] = [query.get('seed'), query.get('bots') ?? unasked, query.get('name')];
  const levels = bots === null ? [] : readLevels(bots, rules.value.players - 1);
  if (!levels) return fail(badParameter('bots', bots ?? '', LEVEL_NAMES));
  const details = { levels: [null, ...levels], ...(seed && { seed }), ...(name && { names: [cleanName(name)] }) };
  return ok({ rules: rules.value, details });
}

/** Every link that is written here is relative to the game's own address. */
const linkWith = (parameters: Parameters<typeof writeQuery>[0]): string => `?${writeQuery(parameters)}`;

/** A table's rules for someone else. */
export const tableLink = (rules: Rules): string => linkWith({ ...optionsOf(rules) });

/** The same deals and opponents for someone else. It shows no tile, and its id lets its receiver come back to it. */
export const challengeLink = ({ id, match, details: { seed, levels } }: SavedMatch): string =>
  linkWith({ challenge: id, ...optionsOf(match.rules), seed, bots: levels.slice(1).join() });

/** What tells a challenge from any other, even from one that has the same id. Null for a query that is no challenge. */
export const challengeOf = (query: URLSearchParams): string | null =>
  query.get('challenge') ? `${query.get('challenge')} ${sealOf(query)}` : null;
