import type { ReactElement } from 'react';
import { knowledgeOf } from '../../bots/knowledge';
import { HUMAN, seatView, type Round } from '../../engine';
import { Avatar } from '../parts/Avatar';
import { PipFace } from '../parts/Domino';
import { useMessages } from '../parts/messages';
import type { Players } from '../parts/players';
import { TileRow } from './TileRow';

/** What a player with a perfect memory would know. */
export function Tracker({ round, players }: { round: Round; players: Players }): ReactElement {
  const t = useMessages();
  const { tracker } = t.coach;
  const { unseen, lacks } = knowledgeOf(seatView(round, HUMAN));
  return (
    <>
      <section className="coach-section">
        <h3>{tracker.unseen(unseen.length)}</h3>
        {unseen.length > 0 && <TileRow tiles={unseen} label={t.f.and(unseen)} />}
      </section>
      <section className="coach-section">
        <h3>{tracker.lacks}</h3>
        <ul className="coach-seats">
          {lacks.map(
            (pips, seat) =>
              seat !== HUMAN && (
                <li key={seat}>
                  <Avatar rules={round.rules} seat={seat} />
                  <bdi>{players.seat(seat).name}</bdi>
                  {pips.length === 0 ? (
                    <span className="soft">{tracker.nothing}</span>
                  ) : (
                    <span className="coach-tiles" role="img" aria-label={tracker.lacking(pips)}>
                      {pips.map((pip) => (
                        <PipFace key={pip} pip={pip} />
                      ))}
                    </span>
                  )}
                </li>
              ),
          )}
        </ul>
      </section>
    </>
  );
}
