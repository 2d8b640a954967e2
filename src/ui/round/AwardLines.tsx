import type { ReactElement } from 'react';
import { at, lowestWins, pointsOf, scoresInMarks, sum, type Award, type Rules } from '../../engine';
import type { Messages } from '../../i18n';
import { classes } from '../kit/classes';
import { Avatar } from '../players/Avatar';
import { useMessages } from '../services/app';
import { awardName } from './words';
import styles from './summary.module.css';

/** The awards of each kind together, in the order in which the kinds first came. */
export const byKind = (awards: readonly Award[]): Award[][] =>
  [...new Set(awards.map(({ kind }) => kind))].map((kind) => awards.filter((award) => award.kind === kind));

/** "12 + 5 = 17, rounded to 15" for one award, and "10 + 5 = 15" for several of a kind. Empty where a figure would add nothing. */
function workingsOf(t: Messages, rules: Rules, awards: readonly Award[]): string {
  const [points, { kind, counts }] = [pointsOf(awards), at(awards, 0)];
  if (scoresInMarks(rules)) return points > 0 && (rules.finishes || rules.carry) ? t.f.number(points) : '';
  if (kind === 'pastTarget' || (kind === 'belowEntry' && lowestWins(rules))) return '';
  const isSumOfCounts = awards.length === 1 && counts && kind !== 'fivesAndThrees';
  const parts = isSumOfCounts ? counts : awards.map((award) => award.points);
  const terms = parts.map((part, index) => (index > 0 ? `${part < 0 ? '−' : '+'} ` : '') + t.f.number(Math.abs(part)));
  const total = `${parts.length > 1 ? `${terms.join(' ')} = ` : ''}${t.f.number(sum(parts))}`;
  return points === sum(parts) || points === 0 ? total : `${total}, ${t.game.summary.rounded(points)}`;
}

function AwardLine({ rules, awards }: { rules: Rules; awards: readonly Award[] }): ReactElement {
  const t = useMessages();
  const { kind } = at(awards, 0);
  const [name, { call }] = [awardName(t, rules, kind), t.game.awards[kind]];
  const workings = workingsOf(t, rules, awards);
  const callers = new Set(call ? awards.flatMap(({ seat }) => seat ?? []) : []);
  return (
    <span className={classes(styles.award, call !== undefined && styles.called)}>
      {[...callers].map((seat) => (
        <Avatar key={seat} rules={rules} seat={seat} />
      ))}
      <span>{call ?? name}</span> {workings && <b>{workings}</b>}
    </span>
  );
}

/** A side's awards, a line for each kind. One that is called stands beside whoever called it. */
export function AwardLines({ rules, awards }: { rules: Rules; awards: readonly Award[] }): ReactElement {
  return (
    <p className={styles.workings}>
      {byKind(awards).map((ofKind) => (
        <AwardLine key={at(ofKind, 0).kind} rules={rules} awards={ofKind} />
      ))}
    </p>
  );
}
