import { Volume2, VolumeX } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../kit/controls';
import { useApp, useMessages, useSettings, useSpeak } from '../services/app';
import { useCommands } from '../services/keys';
import styles from './frame.module.css';

export function SoundSwitch(): ReactElement {
  const t = useMessages();
  const { preferences } = useApp();
  const speak = useSpeak();
  const sound = useSettings((settings) => settings.sound);
  const toggle = (): void => preferences.changeSettings({ sound: !sound });
  useCommands({
    sound() {
      toggle();
      speak(sound ? t.game.soundOff : t.game.soundOn);
    },
  });
  return (
    <IconButton
      className={styles.soundSwitch}
      icon={sound ? Volume2 : VolumeX}
      label={t.settings.switches.sound}
      aria-pressed={sound}
      onClick={toggle}
    />
  );
}
