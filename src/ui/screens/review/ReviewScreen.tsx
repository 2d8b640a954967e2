import { useEffect, useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { castOf } from '../../../scene/cast';
import { createReviewing, type Reviews } from '../../../state/coach-reviews';
import type { SavedMatch } from '../../../storage/entry';
import { DeadEnd } from '../../kit/Page';
import { CastContext } from '../../players/cast';
import { usePlayers } from '../../players/usePlayers';
import { MatchTrouble } from '../../saved/MatchTrouble';
import { useSavedMatch } from '../../saved/useFromLibrary';
import { useApp, useMessages } from '../../services/app';
import { matchPath } from '../../services/navigation';
import { MatchReview } from './MatchReview';
import { Progress } from './Progress';
import { RoundReview } from './RoundReview';

const NO_REVIEWS: Reviews['rounds'] = {};

interface OpenReviewProps {
  readonly saved: SavedMatch;
  /** Counts from 0. Null is the whole match. */
  readonly asked: number | null;
  /** Where a match that is not among the stored ones is played. */
  readonly apartAt?: string;
}

/** Only finished rounds are shown, so a review gives nothing away. */
export function OpenReview({ saved, asked, apartAt }: OpenReviewProps): ReactElement {
  const t = useMessages();
  const { id, match, details } = saved;
  const players = usePlayers(saved);
  const finished = useMemo(() => match.rounds.filter(({ result }) => result), [match]);
  const index = asked ?? (finished.length > 1 ? null : 0);
  const rounds = useMemo(() => finished.filter((round) => index === null || round.index === index), [finished, index]);
  const { reviewsStore, reviewRounds, stopReviewing } = useApp().part(createReviewing);
  const reviews = useStore(reviewsStore, (known) => (known.id === id ? known.rounds : NO_REVIEWS));

  useEffect(() => {
    void reviewRounds(id, rounds, !apartAt);
    return stopReviewing;
  }, [id, rounds, apartAt, reviewRounds, stopReviewing]);

  const [round] = rounds;
  if (!round) {
    const isToCome = index === finished.length && (index === 0 || index < match.rounds.length);
    const { title, nothingYet, noSuchRound, toMatch } = t.coach.review;
    return <DeadEnd title={title} why={isToCome ? nothingYet : noSuchRound} to={matchPath(id)} label={toMatch} />;
  }
  const shared = {
    saved,
    players,
    progress: <Progress rounds={rounds} reviews={reviews} onRetry={() => void reviewRounds(id, rounds, !apartAt)} />,
  };
  return (
    <CastContext value={castOf(details)}>
      {index === null ? (
        <MatchReview {...shared} rounds={rounds} reviews={reviews} />
      ) : (
        <RoundReview key={index} {...shared} apartAt={apartAt} round={round} review={reviews[index] ?? null} />
      )}
    </CastContext>
  );
}

export default function ReviewScreen({ id, round }: { id: string; round: string | undefined }): ReactElement | null {
  const stored = useSavedMatch(id);
  if (!stored) return null;
  if (!stored.ok) return <MatchTrouble trouble={stored.error} />;
  return <OpenReview saved={stored.value} asked={round === undefined ? null : Number(round) - 1} />;
}
