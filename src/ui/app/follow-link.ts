import { newMatch } from '../../engine';
import { LANGUAGES, matchLanguage } from '../../i18n';
import {
  badParameter,
  isCutShort,
  readMatchQuery,
  RECORD_MARK,
  recordBytesOf,
  type LinkProblem,
} from '../../store/links';
import { addMatch, lastSetup, startMatch } from '../../store/new-match';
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

async function openRecord(hash: string): Promise<string> {
  const bytes = recordBytesOf(hash);
  if (!bytes) notify({ kind: 'bad-link' });
  const id = bytes && (await (await import('../../store/transfer')).importRecord(bytes, null));
  return id ? matchPath(id) : '/';
}

async function destination(): Promise<string> {
  const query = new URLSearchParams(location.search);
  const problem = applyPreferences(query);
  if (location.hash.startsWith(RECORD_MARK)) return openRecord(location.hash);
  if (problem) return refuse(problem);
  if (currentPath() === '/play') return matchPath(await startMatch(lastSetup()));

  const puzzle = query.get('puzzle');
  if (puzzle !== null) {
    if (!PUZZLE_KINDS.includes(puzzle)) return refuse(badParameter('puzzle', puzzle, PUZZLE_KINDS));
    return `/puzzles/${puzzle}/${encodeURIComponent(query.get('n') || 'next')}`;
  }

  if (isCutShort(query)) {
    notify({ kind: 'bad-link' });
    return '/';
  }

  const asked = readMatchQuery(query);
  if (!asked) return currentPath();
  return asked.ok ? matchPath(await addMatch(newMatch(asked.value.rules), asked.value.details)) : refuse(asked.error);
}

/** Does what the address asks for, then rewrites it, so that a reload does not do it again. */
export async function followLink(): Promise<void> {
  const isLink = location.search !== '' || location.hash.startsWith(RECORD_MARK) || currentPath() === '/play';
  if (isLink) replaceWith(await destination());
}
