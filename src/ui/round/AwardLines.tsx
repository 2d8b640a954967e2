import type { ReactElement } from 'react';
import { at, lowestWins, pointsOf, scoresInMarks, sum, type Award, type AwardKind, type Rules } from '../../engine';
import type { Messages } from '../../i18n';
import { classes } from '../kit/classes';
import { Avatar } from '../players/Avatar';
import { useMessages } from '../services/app';
import { awardName, isMarkEach } from './words';
import styles from './summary.module.css';

/** The awards of each kind together, in the order in which the kinds first came. */
export const byKind = (awards: readonly Award[]): Award[][] =>
  [...new Set(awards.map(({ kind }) => kind))].map((kind) => awards.filter((award) => award.kind === kind));

/** Pips keep their figure when it is nought, as after rounding down. Any other award of nothing is told by its name. */
export const hasFigure = (awards: readonly Award[]): boolean =>
  pointsOf(awards) > 0 || ['ownPips', 'pipsTaken'].includes(at(awards, 0).kind);

/** "12 + 5 = 17, rounded to 15" for one award, and "10 + 5 = 15" for several of a kind. Empty where a figure would add nothing. */
function workingsOf(t: Messages, rules: Rules, awards: readonly Award[], inFull: boolean): string {
  const [points, { kind, counts }] = [pointsOf(awards), at(awards, 0)];
  if (scoresInMarks(rules) && (!inFull || isMarkEach(rules))) return '';
  if (kind === 'pastTarget' || (kind === 'belowEntry' && lowestWins(rules))) return '';
  const isFigure = hasFigure(awards);
  if (!inFull) return isFigure ? t.f.number(points) : '';
  const isSumOfCounts = awards.length === 1 && counts && kind !== 'fivesAndThrees';
  const parts = isSumOfCounts ? counts : awards.map((award) => award.points);
  const terms = parts.map((part, index) => (index > 0 ? `${part < 0 ? '−' : '+'} ` : '') + t.f.number(Math.abs(part)));
  const total = `${parts.length > 1 ? `${terms.join(' ')} = ` : ''}${t.f.number(sum(parts))}`;
  return points === sum(parts) || !isFigure || sum(parts) < 0 ? total : `${total}, ${t.game.summary.rounded(points)}`;
}

interface AwardsProps {
  readonly rules: Rules;
  readonly awards: readonly Award[];
  readonly showsFigures: boolean;
}

function AwardLine({ rules, awards, showsFigures }: AwardsProps): ReactElement {
  const t = useMessages();
  const { kind } = at(awards, 0);
  const { call } = t.game.awards[kind];
  const workings = workingsOf(t, rules, awards, showsFigures);
  const callers = new Set(call ? awards.flatMap(({ seat }) => seat ?? []) : []);
  return (
    <span className={classes(call !== undefined && styles.called)}>
      {[...callers].map((seat) => (
        <Avatar key={seat} rules={rules} seat={seat} />
      ))}
      <span>{call ?? awardName(t, rules, kind)}</span> {workings && <b>{workings}</b>}
    </span>
  );
}

/** Where one of these is all that a side gets, its tiles and its total say so. */
const PLAIN: readonly AwardKind[] = ['pipsTaken', 'round'];

/** A side's awards, kind by kind. One that is called stands beside whoever called it. */
export function AwardLines(props: AwardsProps): ReactElement[] | null {
  if (!props.showsFigures && props.awards.every(({ kind }) => PLAIN.includes(kind))) return null;
  return byKind(props.awards).map((awards) => <AwardLine key={at(awards, 0).kind} {...props} awards={awards} />);
}
