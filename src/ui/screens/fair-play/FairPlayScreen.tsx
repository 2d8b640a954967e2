import { Eye, EyeOff, ShieldCheck, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { firstDealOf } from '../../../coach/fingerprint';
import { castOf } from '../../../scene/cast';
import type { SavedMatch } from '../../../storage/entry';
import { CheckDeal } from '../../coach/CheckDeal';
import { Fingerprint } from '../../coach/Fingerprint';
import { classes } from '../../kit/classes';
import { Page } from '../../kit/Page';
import { itemsOf } from '../../kit/Sentence';
import { CastContext } from '../../players/cast';
import { usePlayers } from '../../players/usePlayers';
import { MatchTrouble } from '../../saved/MatchTrouble';
import { useSavedMatch } from '../../saved/useFromLibrary';
import { useMessages } from '../../services/app';
import { matchPath } from '../../services/navigation';
import styles from './fair-play.module.css';

interface TopicProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly items: readonly string[];
  readonly list: 'ul' | 'ol';
  readonly note: string;
}

function Topic({ icon: Icon, title, items, list: List, note }: TopicProps): ReactElement {
  return (
    <section className={classes('card stack', styles.fairTopic)}>
      <h2>
        <Icon size={24} />
        <span>{title}</span>
      </h2>
      <List className="bullets">{itemsOf(items)}</List>
      <p className="soft">{note}</p>
    </section>
  );
}

/** The fingerprint of one round's deal and, once the round is over, the means to check it. `index` counts from 0. */
function Seal({ saved, index }: { saved: SavedMatch; index: number }): ReactElement | null {
  const t = useMessages();
  const players = usePlayers(saved);
  const { match, details } = saved;
  const round = match.rounds[index];
  if (!round && index !== 0) return <p className="card">{t.coach.review.noSuchRound}</p>;
  return (
    <section className={classes('card stack', styles.seal)} data-part="seal">
      <h2>{t.game.round(index + 1)}</h2>
      <Fingerprint seed={details.seed} round={round ?? firstDealOf(details.seed, match.rules)} />
      <CastContext value={castOf(details)}>
        {round?.result ? <CheckDeal {...{ saved, round, players }} /> : <p className="soft">{t.coach.deal.fixed}</p>}
      </CastContext>
    </section>
  );
}

function OfMatch({ id, index }: { id: string; index: number }): ReactElement | null {
  const stored = useSavedMatch(id);
  if (!stored) return null;
  return stored.ok ? (
    <FairPlay parent={matchPath(id)}>
      <Seal saved={stored.value} index={index} />
    </FairPlay>
  ) : (
    <MatchTrouble trouble={stored.error} />
  );
}

function FairPlay({ parent, children }: { parent?: string; children?: ReactNode }): ReactElement {
  const t = useMessages();
  const { sees, blind, check, levels, coach, swap } = t.coach.fairPlay;
  return (
    <Page title={t.app.screens.fairPlay} parent={parent} wide className={styles.fairPlay}>
      {children}
      <Topic icon={Eye} list="ul" note={levels} {...sees} />
      <Topic icon={EyeOff} list="ul" note={coach} {...blind} />
      <Topic icon={ShieldCheck} list="ol" note={swap} {...check} />
    </Page>
  );
}

export default function FairPlayScreen({ id, round = '1' }: Record<'id' | 'round', string | undefined>): ReactElement {
  return id ? <OfMatch id={id} index={Number(round) - 1} /> : <FairPlay />;
}
