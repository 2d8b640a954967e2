import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Account, Told } from '../../coach/account';
import { at, openPips, PARTNER, rewind, sortTiles, type Round } from '../../engine';
import { DEFAULT_LEVEL, type SavedMatch } from '../../storage/entry';
import { Button } from '../kit/controls';
import { Dialog } from '../kit/Dialog';
import { Sentence } from '../kit/Sentence';
import { Avatar } from '../players/Avatar';
import type { Players } from '../players/players';
import { useApp, useMessages } from '../services/app';
import { describeOwn, describePraise } from './account-words';
import { TileRow } from './TileRow';
import { nameMove, sentences } from './words';
import styles from './account.module.css';

interface Ended {
  readonly saved: SavedMatch;
  /** A finished round of a team game. */
  readonly round: Round;
  readonly players: Players;
}

/** One move, with the hand that it came from. */
function Remark({ round, players, told }: Omit<Ended, 'saved'> & { told: Told }): ReactElement {
  const t = useMessages();
  const words = t.partner;
  const before = useMemo(() => rewind(round, told.index), [round, told]);
  const { rules, turn: seat } = before;
  const ends = before.chain.length > 0 && words.ends(openPips(before.ends));
  const hand = sortTiles(at(before.hands, seat));
  const [heading, handName, describe] =
    seat === PARTNER ? [words.myMove, words.myHand, describeOwn] : [words.yourMove, words.yourHand, describePraise];
  return (
    <li className={styles.remark}>
      <h3>
        <Avatar rules={rules} seat={seat} />
        <Sentence>{heading(nameMove(t, told.move))}</Sentence>
      </h3>
      <p>
        <Sentence>{sentences(ends, describe({ t, players, rules }, told))}</Sentence>
      </p>
      <TileRow tiles={hand} marked={told.move.tile} label={`${handName}: ${t.f.and(hand)}`} />
    </li>
  );
}

function AccountSheet({ saved: { details }, round, players, onClose }: Ended & { onClose: () => void }): ReactElement {
  const t = useMessages();
  const { coach } = useApp();
  const [level, { seed }] = [details.levels[PARTNER] ?? DEFAULT_LEVEL, details];
  // Undefined while the partner thinks, and null if that fails.
  const [account, setAccount] = useState<Account | null>();
  useEffect(() => void coach.askAccount(round, level, seed).then(setAccount), [coach, round, level, seed]);
  const all = account ? [...account.own, ...(account.praise ? [account.praise] : [])] : [];
  const status = account
    ? account.own.length === 0 && t.partner.nothing
    : account === null
      ? t.coach.hint.failed
      : t.game.thinking;
  return (
    <Dialog title={t.partner.title(players.seat(PARTNER).name)} onClose={onClose}>
      <div className="stack" aria-live="polite" data-part="account">
        {status && <p>{status}</p>}
        {all.length > 0 && (
          <ul className={styles.remarks}>
            {all.map((told) => (
              <Remark key={told.index} {...{ round, players, told }} />
            ))}
          </ul>
        )}
      </div>
    </Dialog>
  );
}

/** The partner's face on a round's summary. One press gives its account of the round. */
export default function AskPartner(ended: Ended): ReactElement {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  const label = t.partner.ask(ended.players.seat(PARTNER).name);
  return (
    <>
      <Button className={styles.ask} data-action="account" aria-label={label} onClick={() => setOpen(true)}>
        <Avatar rules={ended.round.rules} seat={PARTNER} />
        <span>{t.partner.askBriefly}</span>
      </Button>
      {isOpen && <AccountSheet {...ended} onClose={() => setOpen(false)} />}
    </>
  );
}
