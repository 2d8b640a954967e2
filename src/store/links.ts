import {
  cleanName,
  fail,
  isLevel,
  isOptionKey,
  LEVELS,
  ok,
  OPTION_KEYS,
  optionsOf,
  PRESET_NAMES,
  PRESETS,
  quote,
  range,
  readRulesText,
  toRecord,
  type Level,
  type Match,
  type MatchDetails,
  type Result,
  type Rules,
  type RulesProblem,
} from '../engine';

export const RECORD_MARK = '#match=';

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
  const levels = text.split(',');
  if (!levels.every(isLevel)) return null;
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
  if (!levels) return fail(badParameter('bots', bots ?? '', LEVELS));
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

export function recordLink(match: Match, details: MatchDetails): string {
  const bytes = new TextEncoder().encode(JSON.stringify(toRecord(match, details)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return appAddress() + RECORD_MARK + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The same deals for someone else: only the seed and the options, so it shows no tile. */
export function challengeLink(rules: Rules, seed: string): string {
  const options = Object.entries(optionsOf(rules)).map(([key, value]) => [key, String(value)]);
  return `${appAddress()}?${new URLSearchParams([...options, ['seed', seed]]).toString()}`;
}
