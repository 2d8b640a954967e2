import type { ReactElement } from 'react';
import { at, pointsOf, scoresInMarks, sum, type Award, type Rules } from '../../engine';
import type { Messages } from '../../i18n';
import { classes } from '../kit/classes';
import { Avatar } from '../players/Avatar';
import { useMessages } from '../services/messages';
import styles from './summary.module.css';

/** The awards of each kind together, in the order in which the kinds first came. */
export const byKind = (awards: readonly Award[]): Award[][] =>
  [...new Set(awards.map(({ kind }) => kind))].map((kind) => awards.filter((award) => award.kind === kind));

/** "12 + 5 = 17, rounded to 15" for one award, and "10 + 5 = 15" for several of a kind. */
function workingsOf(t: Messages, awards: readonly Award[]): string {
  const points = pointsOf(awards);
  const parts = awards.length > 1 ? awards.map((award) => award.points) : (at(awards, 0).counts ?? [points]);
  const total = `${parts.length > 1 ? `${parts.join(' + ')} = ` : ''}${t.f.number(sum(parts))}`;
  return points === sum(parts) || points === 0 ? total : `${total}, ${t.game.summary.rounded(points)}`;
}

function AwardLine({ rules, awards }: { rules: Rules; awards: readonly Award[] }): ReactElement {
  const t = useMessages();
  const { name, call } = t.game.awards[at(awards, 0).kind];
  const callers = new Set(call ? awards.flatMap(({ seat }) => seat ?? []) : []);
  return (
    <span className={classes(styles.award, call !== undefined && styles.called)}>
      {[...callers].map((seat) => (
        <Avatar key={seat} rules={rules} seat={seat} />
      ))}
      <span>{call ?? name}</span> {!scoresInMarks(rules) && <b>{workingsOf(t, awards)}</b>}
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
