import type { ReactElement } from 'react';
import { at, pointsOf, sum, type Award } from '../../engine';
import type { Messages } from '../../i18n';
import { useMessages } from '../parts/messages';

/** "12 + 5 = 17, rounded to 15" for one award, and "10 + 5 = 15" for several of a kind. */
function workingsOf(t: Messages, awards: readonly Award[]): string {
  const points = pointsOf(awards);
  const parts = awards.length > 1 ? awards.map((award) => award.points) : (at(awards, 0).counts ?? [points]);
  const total = `${parts.length > 1 ? `${parts.join(' + ')} = ` : ''}${t.f.number(sum(parts))}`;
  return points === sum(parts) || points === 0 ? total : `${total}, ${t.game.summary.rounded(points)}`;
}

/** A side's awards, a line for each kind. */
export function AwardLines({ awards }: { awards: readonly Award[] }): ReactElement {
  const t = useMessages();
  const kinds = [...new Set(awards.map(({ kind }) => kind))];
  return (
    <>
      {kinds.map((kind) => (
        <span key={kind} className="award">
          <span>{t.game.awards[kind].name}</span>{' '}
          <b>
            {workingsOf(
              t,
              awards.filter((award) => award.kind === kind),
            )}
          </b>
        </span>
      ))}
    </>
  );
}
