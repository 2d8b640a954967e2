import { useEffect, useEffectEvent } from 'react';
import {
  at,
  HUMAN,
  isPlacement,
  legalMoves,
  matchWinners,
  scoresInMarks,
  type Round,
  type RoundResult,
} from '../../engine';
import type { Messages } from '../../i18n';
import type { Session } from '../../state/session';
import type { Players } from '../players/players';
import { afterPaint } from '../services/after-paint';
import { useApp } from '../services/app';
import { useMessages } from '../services/messages';
import { FLIGHT_SECONDS, motionIsOn } from '../services/motion';
import type { Sound } from '../services/sound';
import type { Speech } from '../services/speech';
import { CUES, momentOfRound, outcomeOf } from './outcome';
import {
  describeMoves,
  describeNextLead,
  describeResult,
  describeScores,
  describeTurn,
  describeWinners,
  openNumbers,
} from './words';

interface Voices {
  readonly speak: Speech['speak'];
  readonly sound: Sound['play'];
}

function whatComesNext(t: Messages, players: Players, round: Round): string[] {
  if (round.result) {
    const { headline, reason } = describeResult(t, players, round, round.result);
    return [`${reason} ${headline}.`, describeScores(t, players, round), describeNextLead(t, players, round)].filter(
      Boolean,
    );
  }
  if (round.turn !== HUMAN) return [];
  const open = at(legalMoves(round), 0).kind === 'join' ? ` ${t.game.table.openNumbers(openNumbers(round))}` : '';
  return [`${describeTurn(t, players, round)}.${open}`];
}

function soundEnding(sound: Voices['sound'], round: Round, result: RoundResult): void {
  const { outcome, isBlocked, isBig } = momentOfRound(round, result);
  // Without motion the last tile lies there at once.
  const [hit, verdict] = motionIsOn() ? [CUES.slam, CUES.landed] : [0, CUES.turnOver];
  sound(isBlocked ? 'block' : 'slam', hit);
  if (outcome !== 'shared') sound(isBig ? 'bigWin' : outcome === 'won' ? 'win' : 'loss', verdict);
  if (motionIsOn() && !scoresInMarks(round.rules)) sound('count', CUES.landed + CUES.count + 0.3);
}

function announceRound(
  { speak, sound }: Voices,
  t: Messages,
  players: Players,
  round: Round,
  before: Round | undefined,
): void {
  const isDealt = before?.index !== round.index;
  const heard = isDealt ? 0 : before.history.length;
  if (isDealt) speak(t.game.log.dealt(round.index + 1, players.seat(round.starter)));
  if (round.history.length < heard) speak(t.game.log.takenBack);
  speak(...describeMoves(t, players, round, heard), ...whatComesNext(t, players, round));

  const move = round.history.length > heard ? round.history.at(-1)?.move : undefined;
  if (round.result) soundEnding(sound, round, round.result);
  else if (!move) sound(isDealt ? 'shuffle' : 'slide');
  else if (isPlacement(move)) sound('clack', motionIsOn() ? FLIGHT_SECONDS * 0.8 : 0);
  else sound(move.kind === 'draw' ? 'slide' : 'knock');
}

/** Speech and sound are a second view of the match: each change is told once, as it happens. */
export function useAnnouncements(players: Players): void {
  const t = useMessages();
  const { pace, session } = useApp();
  const services = useApp();
  const { speak } = services.speech;
  const sound: Sound['play'] = (...args) => {
    if (!pace.isInstant()) setTimeout(() => services.sound.play(...args));
  };
  const announce = useEffectEvent((now: Session, before: Session) => {
    const round = now.saved?.match.rounds.at(-1);
    if (!now.saved || !round || now.saved.id !== before.saved?.id) return;
    const earlier = before.saved.match.rounds.at(-1);
    if (round !== earlier) announceRound({ speak, sound }, t, players, round, earlier);

    if (!now.standings || before.standings) return;
    const winners = matchWinners(now.saved.match);
    if (winners) speak(describeWinners(t, players, winners), describeScores(t, players, round));
    // The day's deal ends with its one round.
    if (outcomeOf(round.rules, winners ?? round.result?.winners ?? []) !== 'won') return;
    if (motionIsOn()) sound('topple', CUES.topple);
    sound('bigWin', motionIsOn() ? CUES.toppled : 0);
  });
  // The picture does not wait for the words.
  useEffect(
    () =>
      session.useSession.subscribe((now, before) =>
        pace.isInstant() ? announce(now, before) : afterPaint(() => announce(now, before)),
      ),
    [],
  );

  const sayWhereWeAre = useEffectEvent(() => {
    const round = session.useSession.getState().saved?.match.rounds.at(-1);
    if (round && !round.result) speak(`${t.game.round(round.index + 1)}.`, ...whatComesNext(t, players, round));
  });
  useEffect(() => sayWhereWeAre(), []);

  // Both are slow the first time, and are better waited for while the rules are read than in the deal.
  useEffect(() => afterPaint(() => pace.isInstant() || services.sound.prepare()), [services]);
  useEffect(() => afterPaint(t.f.prepare), [t]);
}
