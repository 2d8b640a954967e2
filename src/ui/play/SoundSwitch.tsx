import { Volume2, VolumeX } from 'lucide-react';
import type { ReactElement } from 'react';
import { changeSettings, useSettings } from '../../store/preferences';
import { IconButton } from '../parts/controls';
import { useCommands } from '../parts/keys';
import { useMessages } from '../parts/messages';
import { useSpeak } from '../parts/services';

export function SoundSwitch(): ReactElement {
  const t = useMessages();
  const speak = useSpeak();
  const sound = useSettings((settings) => settings.sound);
  const toggle = (): void => changeSettings({ sound: !sound });
  useCommands({
    sound() {
      toggle();
      speak(sound ? t.game.soundOff : t.game.soundOn);
    },
  });
  return (
    <IconButton
      className="sound-switch"
      icon={sound ? Volume2 : VolumeX}
      label={t.settings.switches.sound}
      aria-pressed={sound}
      onClick={toggle}
    />
  );
}
