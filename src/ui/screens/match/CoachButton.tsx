import { GraduationCap } from 'lucide-react';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { IconButton } from '../../kit/controls';
import type { Players } from '../../players/players';
import { useMessages } from '../../services/app';
import { useCommands } from '../../services/keys';

const CoachSheet = lazy(() => import('../../coach/CoachSheet'));

/** Opens the coach's sheet. */
export function CoachButton({ players }: { players: Players }): ReactElement {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  useCommands({ coach: () => setOpen(true) });
  return (
    <>
      <IconButton icon={GraduationCap} label={t.game.coach} onClick={() => setOpen(true)} />
      <Suspense>{isOpen && <CoachSheet players={players} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
