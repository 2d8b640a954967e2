import { at, HUMAN, isPlacement, legalMoves, liveRound, seatView, seededRandom, type Round } from '../../engine';
import { DEFAULT_LEVEL, type SavedMatch } from '../../storage/entry';
import type { AskBot } from './bot-client';
import type { Pace } from './pace';
import type { Preferences } from './preferences';
import type { OpenMatch } from './session';

interface Needs {
  readonly session: OpenMatch;
  readonly preferences: Preferences;
  readonly pace: Pace;
  readonly askBot: AskBot;
}

const rest = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A one-way hash of the match's seed, so that it tells a bot nothing of the deal. */
const botSeed = ({ details }: SavedMatch, round: Round): number =>
  seededRandom('bot', details.seed, round.index, round.history.length).bits();

async function takeTurn({
  session: { useSession, play },
  preferences: { useSettings },
  pace,
  askBot,
}: Needs): Promise<void> {
  const { saved, isLesson } = useSession.getState();
  const round = saved && liveRound(saved.match);
  if (!round) return;
  const first = at(legalMoves(round), 0);
  const isHuman = round.turn === HUMAN;
  if (isHuman && (isPlacement(first) || isLesson || !useSettings.getState().autoDraw)) return;

  const level = saved.details.levels[round.turn] ?? DEFAULT_LEVEL;
  const thinking = isHuman ? first : askBot(seatView(round), level, botSeed(saved, round));
  const [move] = await Promise.all([
    thinking,
    rest(pace.pauseBefore(round, first, isLesson ? 'relaxed' : useSettings.getState().pace)),
  ]);
  await play(round, move);
}

/** From now on bots take their turns, and the player's draws and passes are made if the settings ask for it. */
export function takeTurns(needs: Needs): () => void {
  const stopSession = needs.session.useSession.subscribe((now, before) => {
    if (!now.saving && now.saved !== before.saved) void takeTurn(needs);
  });
  const stopSettings = needs.preferences.useSettings.subscribe((now, before) => {
    if (now.autoDraw && !before.autoDraw) void takeTurn(needs);
  });
  return () => {
    stopSession();
    stopSettings();
  };
}
