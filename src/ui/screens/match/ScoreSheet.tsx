import type { ReactElement } from 'react';
import {
  at,
  awardsOf,
  carriedAfter,
  pointsOf,
  scoresInMarks,
  scoresOf,
  seatsOf,
  sidesOf,
  totalsOf,
  type Award,
  type Match,
  type Round,
  type Side,
} from '../../../engine';
import type { Messages } from '../../../i18n';
import { classes } from '../../kit/classes';
import { Avatar } from '../../players/Avatar';
import type { Players } from '../../players/players';
import { byKind, hasFigure } from '../../round/AwardLines';
import { Score } from '../../round/Score';
import { awardName, isWipe } from '../../round/words';
import { useMessages } from '../../services/app';
import styles from './score-sheet.module.css';

/** "Capicúa 25", for each kind of a side's awards. A mark needs no figure, and a plain one no name either. */
function namesOf(t: Messages, round: Round, side: Side): string[] {
  const kinds = byKind(awardsOf(round).filter((award) => award.side === side));
  const wordsOf = (awards: Award[]): Messages['game']['awards']['round'] => t.game.awards[at(awards, 0).kind];
  if (!scoresInMarks(round.rules))
    return kinds.map((awards) =>
      hasFigure(awards)
        ? `${wordsOf(awards).name} ${t.f.number(pointsOf(awards))}`
        : awardName(t, round.rules, at(awards, 0).kind),
    );
  return kinds.filter((awards) => at(awards, 0).kind !== 'round').map((awards) => wordsOf(awards).name);
}

/** What a side wrote down in a round, and its total so far. Marks are counted, so they need no total. */
function Entry({ round, side }: { round: Round; side: Side }): ReactElement | null {
  const { rules } = round;
  const [added, total] = [at(round.points, side), at(totalsOf(round), side)];
  if (added <= 0) return <span className={styles.sheetNothing}>–</span>;
  return (
    <>
      <Score rules={rules} score={added} />
      {total > added && !scoresInMarks(rules) && <Score className={styles.sheetRunning} rules={rules} score={total} />}
    </>
  );
}

interface LineProps {
  readonly round: Round;
  readonly players: Players;
  readonly namesAwards: boolean;
  /** A later round has wiped it. */
  readonly isStruck: boolean;
}

/** Two columns have room for the awards' names. More get them in a note beneath the line. */
function Line({ round, players, namesAwards, isStruck }: LineProps): ReactElement {
  const t = useMessages();
  const sides = sidesOf(round.rules);
  const names = sides.map((side) => (namesAwards ? namesOf(t, round, side) : []));
  const isNarrow = sides.length > 2;
  const notes = [
    ...(round.result ? [] : [t.game.sheet.inPlay]),
    ...((round.result?.winners.length ?? 0) > 1 ? [t.game.sheet.tie] : []),
    ...(round.result && carriedAfter(round) > 0 ? [t.game.table.aside(carriedAfter(round))] : []),
    ...sides
      .filter((side) => isNarrow && at(names, side).length > 0)
      .map((side) => `${players.side(side).name} (${at(names, side).join(', ')})`),
  ];
  return (
    <tbody className={classes(isStruck && styles.struck, isWipe(round) && styles.wipe)}>
      <tr>
        <th scope="row">{t.f.number(round.index + 1)}</th>
        {sides.map((side) => (
          <td key={side}>
            <Entry round={round} side={side} />
            {!isNarrow && at(names, side).map((name) => <small key={name}>{name}</small>)}
          </td>
        ))}
      </tr>
      {notes.length > 0 && (
        <tr>
          <td />
          <td colSpan={sides.length}>
            <small>{t.f.facts(...notes)}</small>
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** The match as it is kept on paper: a column a side, and a line a round. */
export function ScoreSheet({ match, players }: { match: Match; players: Players }): ReactElement {
  const t = useMessages();
  const words = t.game.sheet;
  const { rules } = match;
  const rounds = match.rounds.filter((round) => round.result ?? awardsOf(round).length > 0);
  const [kind, ...otherKinds] = new Set(rounds.flatMap(awardsOf).map((award) => award.kind));
  // Where every figure is of one kind, the caption names it once.
  const only = kind && otherKinds.length === 0 && !scoresInMarks(rules) ? t.game.awards[kind].name : null;
  const lastWipe = rounds.findLastIndex(isWipe);
  const caption = rounds.length === 0 ? words.empty : only && words.only(only);

  return (
    <table className={styles.scoreSheet} aria-label={words.title}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          <th scope="col">
            <span className="spoken">{words.round}</span>
          </th>
          {sidesOf(rules).map((side, _, sides) => (
            <th key={side} scope="col">
              {seatsOf(rules, side).map((seat) => (
                <Avatar key={seat} rules={rules} seat={seat} />
              ))}
              <bdi className={sides.length > 4 ? 'spoken' : styles.sheetName}>{players.side(side).name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      {rounds.map((round, line) => (
        <Line key={round.index} round={round} players={players} namesAwards={!only} isStruck={line < lastWipe} />
      ))}
      <tfoot>
        <tr>
          <th scope="row">{words.total}</th>
          {scoresOf(match).map((score, side) => (
            <td key={side}>
              <Score rules={rules} score={score} />
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
