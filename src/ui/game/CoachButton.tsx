import { Lightbulb } from 'lucide-react';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { IconButton } from '../parts/controls';
import { useCommands } from '../parts/keys';
import { useMessages } from '../parts/messages';
import type { Players } from '../parts/players';
import type { Hint } from '../table/usePicking';

const CoachSheet = lazy(() => import('../coach/CoachSheet'));

interface CoachButtonProps {
  readonly players: Players;
  readonly onHint: (hint: Hint) => void;
}

/** All that a player who wants no coaching sees of the coach. */
export function CoachButton(props: CoachButtonProps): ReactElement {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  useCommands({ coach: () => setOpen(true) });
  return (
    <>
      <IconButton icon={Lightbulb} label={t.game.coach} onClick={() => setOpen(true)} />
      <Suspense>{isOpen && <CoachSheet {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
