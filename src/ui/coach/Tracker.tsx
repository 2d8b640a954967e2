import type { ReactElement } from 'react';
import { knowledgeOf } from '../../bots/knowledge';
import { at, HUMAN, seatView, type Round } from '../../engine';
import { Avatar } from '../parts/Avatar';
import { DominoBack, PipFace } from '../parts/Domino';
import { useAllMessages } from '../parts/all-messages';
import type { Players } from '../parts/players';
import { TileRow } from './TileRow';

/** The sheet may cover a seat, so the size of its hand stands here too. */
function Holder({ name, count }: { name: string; count: number }): ReactElement {
  const t = useAllMessages();
  return (
    <span className="coach-holder" role="img" aria-label={t.coach.review.hiddenHand(name, count)}>
      <bdi>{name}</bdi>
      <DominoBack />
      <span className="soft">{count}</span>
    </span>
  );
}

/** What a player with a perfect memory would know. */
export function Tracker({ round, players }: { round: Round; players: Players }): ReactElement {
  const t = useAllMessages();
  const { tracker } = t.coach;
  const { unseen, lacks } = knowledgeOf(seatView(round, HUMAN));
  return (
    <>
      <section className="coach-section">
        <h3>{tracker.unseen(unseen.length)}</h3>
        {unseen.length > 0 && <TileRow tiles={unseen} label={t.f.and(unseen)} />}
      </section>
      {!round.rules.openHands && (
        <section className="coach-section">
          <h3>{tracker.lacks}</h3>
          <ul className="coach-seats">
            {lacks.map(
              (pips, seat) =>
                seat !== HUMAN && (
                  <li key={seat}>
                    <Avatar rules={round.rules} seat={seat} />
                    <Holder name={players.seat(seat).name} count={at(round.hands, seat).length} />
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
      )}
    </>
  );
}
