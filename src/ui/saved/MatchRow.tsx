import { Flag, Play, Trophy } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  HUMAN,
  isAtRoundLimit,
  matchWinners,
  rulesOf,
  scoresOf,
  sideOf,
  type Level,
  type Rules,
  type Side,
} from '../../engine';
import type { Messages } from '../../i18n';
import { workIn, workOf, type Work } from '../../progress/own-work';
import type { SavedMatch } from '../../storage/entry';
import type { Summary } from '../../storage/summary';
import { classes } from '../kit/classes';
import { describeTable } from '../players/players';
import { useMessages } from '../services/app';
import { matchPath } from '../services/navigation';
import styles from './match.module.css';

/** What a list shows of a match, finished or not. */
export interface Listed {
  readonly id: string;
  readonly rules: Rules;
  readonly levels: readonly (Level | null)[];
  readonly work: Work;
  readonly time: number;
  readonly rounds: number;
  readonly scores: readonly number[];
  readonly outcome: 'won' | 'lost' | 'stopped' | null;
}

const outcomeOf = (rules: Rules, winners: readonly Side[]): Listed['outcome'] =>
  winners.includes(sideOf(rules, HUMAN)) ? 'won' : 'lost';

export function listSaved(saved: SavedMatch): Listed {
  const { id, match, details, updatedAt } = saved;
  const winners = matchWinners(match);
  return {
    id,
    rules: match.rules,
    levels: details.levels,
    work: workIn(saved),
    time: updatedAt,
    rounds: match.rounds.length,
    scores: scoresOf(match),
    outcome: winners ? outcomeOf(match.rules, winners) : isAtRoundLimit(match) ? 'stopped' : null,
  };
}

export function listFinished(summary: Summary): Listed {
  const rules = rulesOf(summary.options);
  return {
    ...summary,
    rules,
    work: workOf(summary),
    time: summary.finishedAt,
    outcome: outcomeOf(rules, summary.winners),
  };
}

/** How a match stands, wherever it is listed. */
export const describeScore = (t: Messages, { scores }: Listed): string => t.f.scores(scores);

export function describeState(t: Messages, listed: Listed): string {
  const { rounds, outcome } = listed;
  if (rounds === 0) return t.matches.notDealt;
  return t.f.facts(outcome ? t.matches[outcome] : t.game.round(rounds), describeScore(t, listed));
}

export function MatchRow({ listed, children }: { listed: Listed; children?: ReactNode }): ReactElement {
  const t = useMessages();
  const Icon = { won: Trophy, lost: Flag, stopped: Flag, open: Play }[listed.outcome ?? 'open'];
  return (
    <li className={styles.row}>
      <a href={`#${matchPath(listed.id)}`}>
        <Icon size={20} />
        <span>
          <b>{describeTable(t, listed.rules, listed.levels)}</b>
          <span className={classes('soft', styles.facts)}>
            <span>{describeState(t, listed)}</span> <span>{t.f.dateTime(listed.time)}</span>{' '}
            {listed.work !== 'own' && <span className="tag">{t.matches.work[listed.work]}</span>}
          </span>
        </span>
      </a>
      {children}
    </li>
  );
}
