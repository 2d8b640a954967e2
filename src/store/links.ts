import {
  cleanName,
  fail,
  isOptionKey,
  LEVEL_NAMES,
  ok,
  OPTION_KEYS,
  optionsOf,
  PRESET_NAMES,
  PRESETS,
  quote,
  range,
  readLevel,
  readRulesText,
  toRecord,
  type Level,
  type Match,
  type MatchDetails,
  type OptionValue,
  type Result,
  type Rules,
  type RulesProblem,
} from '../engine';

export const RECORD_MARK = '#match=';

const TABLE_MARK = 'table';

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
  if (![...OPTION_KEYS, 'preset', 'seed', 'bots'].some((key) => query.has(key))) return null;
  const options = [...query].filter(([key]) => isOptionKey(key));
  const preset = PRESET_NAMES.find((name) => name === (query.get('preset') ?? 'classic'));
  if (!preset) return fail(badParameter('preset', query.get('preset') ?? '', PRESET_NAMES));
  const rules = readRulesText(Object.fromEntries(options), PRESETS[preset]);
  if (!rules.ok) return rules;

  const [seed, bots, name] = [query.get('seed'), query.get('bots'), query.get('name')];
  const levels = bots === null ? [] : readLevels(bots, rules.value.players - 1);
  if (!levels) return fail(badParameter('bots', bots ?? '', LEVEL_NAMES));
  const details = { levels: [null, ...levels], ...(seed && { seed }), ...(name && { names: [cleanName(name)] }) };
  return ok({ rules: rules.value, details });
}

/** The bytes of a `#match=` address; null if it is not base64url. */
export function recordBytesOf(hash: string): Uint8Array | null {
  try {
    const base64 = decodeURIComponent(hash.slice(RECORD_MARK.length)).replaceAll('-', '+').replaceAll('_', '/');
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  } catch {
    return null;
  }
}

export const appAddress = (): string => location.origin + location.pathname;

function linkWith(parameters: Record<string, OptionValue | string>): string {
  const query = new URLSearchParams(Object.entries(parameters).map(([key, value]) => [key, String(value)]));
  return `${appAddress()}?${query.toString()}`;
}

export function recordLink(match: Match, details: MatchDetails): string {
  const bytes = new TextEncoder().encode(JSON.stringify(toRecord(match, details)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return appAddress() + RECORD_MARK + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/**
 * A table's rules for someone else. `table` comes first and `players` last, and that has one digit, so a link that was
 * cut short anywhere between them can be told from a whole one.
 */
export function tableLink(rules: Rules): string {
  const { players, ...others } = optionsOf(rules);
  return linkWith({ [TABLE_MARK]: 'mine', ...others, players });
}

/** A table's link that has lost its end, and would open other rules. */
export const isCutShort = (query: URLSearchParams): boolean => query.has(TABLE_MARK) && !query.get('players');

/** The same deals for someone else: only the seed and the options, so it shows no tile. */
export const challengeLink = (rules: Rules, seed: string): string => linkWith({ ...optionsOf(rules), seed });
