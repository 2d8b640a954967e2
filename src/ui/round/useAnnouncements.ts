import { useEffect, useEffectEvent } from 'react';
import { at, HUMAN, isPlacement, legalMoves, matchWinners, scoresInMarks, type Round } from '../../engine';
import type { Messages } from '../../i18n';
import { CUES } from '../../scene/beats';
import type { Scene } from '../../scene/scene';
import type { Players } from '../players/players';
import { useApp, useMessages } from '../services/app';
import { FLIGHT_SECONDS } from '../services/motion';
import type { Sound } from '../services/sound';
import type { Notation } from './notation';
import {
  describeMoves,
  describeNextLead,
  describeResult,
  describeScores,
  describeTurn,
  describeWinners,
  isPlayedOut,
  openNumbers,
} from './words';

function whatComesNext(t: Messages, players: Players, round: Round, notation: Notation): string[] {
  if (round.result) {
    const { headline, reason } = describeResult(t, players, round, round.result);
    const scores = describeScores(t, players, round, notation);
    return [`${reason} ${headline}.`, scores, describeNextLead(t, players, round)].filter(Boolean);
  }
  if (round.turn !== HUMAN) return [];
  const open = at(legalMoves(round), 0).kind === 'join' ? ` ${t.game.table.openNumbers(openNumbers(round))}` : '';
  return [`${describeTurn(t, players, round)}.${open}`];
}

/** How many of the round's moves the scene before has told of. Null for a new deal. */
const movesTold = (round: Round, { round: earlier }: Scene): number | null =>
  earlier?.index === round.index ? earlier.history.length : null;

function newsOf(t: Messages, players: Players, notation: Notation, now: Scene, before: Scene): string[] {
  const { round, moment, beat } = now;
  if (!round) return [];
  if (beat === 'cheering' && before.beat !== beat && moment && matchWinners(now.saved.match))
    return [describeWinners(t, players, moment.winners), describeScores(t, players, round, notation)];
  if (round === before.round) return [];
  const told = movesTold(round, before);
  return [
    ...(told === null ? now.voidHands.map(({ seat }) => t.game.table.voidDeal(players.seat(seat))) : []),
    ...(told === null ? [t.game.log.dealt(round.index + 1, players.seat(round.starter))] : []),
    ...(round.history.length < (told ?? 0) ? [t.game.log.takenBack] : []),
    ...describeMoves(t, players, round, told ?? 0),
    ...(isPlayedOut(round) && !(before.round && isPlayedOut(before.round))
      ? [`${t.game.table.playedOut(round.rules.target)}.`]
      : []),
    ...whatComesNext(t, players, round, notation),
  ];
}

/** Each with its delay in seconds. Without motion a tile lies there at once, and nothing flies or topples. */
function soundsOf({ round, moment, beat }: Scene, before: Scene, isMoving: boolean): Parameters<Sound['play']>[] {
  const cue = (seconds: number, still = 0): number => (isMoving ? seconds : still);
  if (!round || (round === before.round && beat === before.beat)) return [];
  const isWon = moment?.outcome === 'won';
  switch (beat) {
    case 'play': {
      const told = movesTold(round, before);
      const move = round.history.length > (told ?? 0) ? round.history.at(-1)?.move : undefined;
      if (!move) return [[told === null ? 'shuffle' : 'slide']];
      return [isPlacement(move) ? ['clack', cue(FLIGHT_SECONDS * 0.8)] : [move.kind === 'draw' ? 'slide' : 'knock']];
    }
    case 'landing':
      return [[round.result?.end === 'blocked' ? 'block' : 'slam', cue(CUES.slam)]];
    case 'turning':
      return moment?.outcome === 'shared' ? [] : [[moment?.isBig ? 'bigWin' : isWon ? 'win' : 'loss', cue(0, 0.25)]];
    case 'counting':
      return isMoving && !scoresInMarks(round.rules) ? [['count', 0.3]] : [];
    case 'cheering':
      if (!isWon) return [];
      return isMoving
        ? [
            ['topple', CUES.topple],
            ['bigWin', CUES.toppled],
          ]
        : [['bigWin']];
    default:
      return [];
  }
}

/** Speech and sound are a second view of the scene: each change is told once, as it happens. */
export function useAnnouncements(players: Players, notation: Notation): void {
  const t = useMessages();
  const { director, clock, speech, sound, motion } = useApp();
  const announce = useEffectEvent((now: Scene | null, before: Scene | null) => {
    if (!now || now.saved.id !== before?.saved.id) return;
    speech.speak(...newsOf(t, players, notation, now, before));
    for (const played of soundsOf(now, before, motion.isOn())) sound.play(...played);
  });
  // The picture does not wait for the words.
  useEffect(
    () => director.scene.subscribe((now, before) => clock.afterPaint(() => announce(now, before))),
    [director, clock],
  );

  const sayWhereWeAre = useEffectEvent(() => {
    const round = director.scene.getState()?.round;
    if (round && !round.result)
      speech.speak(`${t.game.round(round.index + 1)}.`, ...whatComesNext(t, players, round, notation));
  });
  useEffect(() => sayWhereWeAre(), []);

  // Both are slow the first time, and are better waited for while the rules are read than in the deal.
  useEffect(() => clock.afterPaint(sound.prepare), [clock, sound]);
  useEffect(() => clock.afterPaint(t.f.prepare), [clock, t]);
}
