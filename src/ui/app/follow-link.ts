import { newMatch } from '../../engine';
import { LANGUAGES, matchLanguage } from '../../i18n';
import { isDamaged, readQuery } from '../../store/link-query';
import { badParameter, challengeOf, readMatchQuery, RECORD_MARK, type LinkProblem } from '../../store/links';
import { addMatch, lastSetup, startMatch, takeChallenge } from '../../store/new-match';
import { notify } from '../../store/notices';
import { makeInstant } from '../../store/pace';
import { changeSettings } from '../../store/preferences';
import { currentPath, matchPath, replaceWith } from '../parts/navigation';

const PUZZLE_KINDS = ['placement', 'best-move'];

function refuse(problem: LinkProblem): string {
  notify({ kind: 'wrong-link', problem });
  return '/setup';
}

function applyPreferences(query: URLSearchParams): LinkProblem | null {
  const [pace, lang] = [query.get('pace'), query.get('lang')];
  const language = matchLanguage([lang ?? '']);
  if (language) changeSettings({ language });
  if (pace === 'instant') makeInstant();
  if (pace !== null && pace !== 'instant') return badParameter('pace', pace, ['instant']);
  return lang === null || language ? null : badParameter('lang', lang, [...LANGUAGES.keys()]);
}

function refuseDamaged(): string {
  notify({ kind: 'bad-link' });
  return '/';
}

async function openRecord(hash: string): Promise<string> {
  const [{ readRecordLink }, { importRecord }] = await Promise.all([
    import('../../store/record-link'),
    import('../../store/transfer'),
  ]);
  const record = readRecordLink(hash);
  if (!record) return refuseDamaged();
  const id = await importRecord(record, null);
  return id ? matchPath(id) : '/';
}

async function destination(): Promise<string> {
  const query = readQuery(location.search);
  const problem = applyPreferences(query);
  if (RECORD_MARK.test(location.hash)) return openRecord(location.hash);
  if (problem) return refuse(problem);
  if (currentPath() === '/play') return matchPath(await startMatch(lastSetup()));

  const puzzle = query.get('puzzle');
  if (puzzle !== null) {
    if (!PUZZLE_KINDS.includes(puzzle)) return refuse(badParameter('puzzle', puzzle, PUZZLE_KINDS));
    return `/puzzles/${puzzle}/${encodeURIComponent(query.get('n') || 'next')}`;
  }

  if (isDamaged(query)) return refuseDamaged();
  const asked = readMatchQuery(query);
  if (!asked) return currentPath();
  if (!asked.ok) return refuse(asked.error);
  const [match, challenge] = [newMatch(asked.value.rules), challengeOf(query)];
  const { details } = asked.value;
  return matchPath(await (challenge ? takeChallenge(match, details, challenge) : addMatch(match, details)));
}

/** Does what the address asks for, then rewrites it, so that a reload does not do it again. */
export async function followLink(): Promise<void> {
  const isLink = location.search !== '' || RECORD_MARK.test(location.hash) || currentPath() === '/play';
  if (isLink) replaceWith(await destination());
}
