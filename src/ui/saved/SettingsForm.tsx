import type { ReactElement } from 'react';
import { LANGUAGES } from '../../i18n';
import { PACES, THEMES } from '../../storage/settings';
import { Choices, Switch } from '../kit/controls';
import { useApp, useLanguageCode, useMessages, useSettings } from '../services/app';
import { canVibrate } from '../services/sound';

const SWITCHES = [
  'sound',
  'vibration',
  'highlight',
  'placeScores',
  'autoDraw',
  'reactions',
  'colouredPips',
  'numerals',
  'letterKeys',
] as const;

export function SettingsForm(): ReactElement {
  const words = useMessages().settings;
  const settings = useSettings();
  const { preferences, language } = useApp();
  return (
    <>
      <Choices
        label={words.language}
        values={[...LANGUAGES.keys()]}
        value={useLanguageCode()}
        nameOf={(code) => <span lang={code}>{LANGUAGES.get(code)?.name}</span>}
        onChange={(code) => void language.choose(code)}
      />
      <Choices
        label={words.pace}
        values={PACES}
        value={settings.pace}
        nameOf={(pace) => words.paces[pace]}
        onChange={(pace) => preferences.changeSettings({ pace })}
      />
      <Choices
        label={words.theme}
        values={THEMES}
        value={settings.theme}
        nameOf={(theme) => words.themes[theme]}
        onChange={(theme) => preferences.changeSettings({ theme })}
      />
      <div>
        {SWITCHES.filter((key) => key !== 'vibration' || canVibrate()).map((key) => (
          <Switch
            key={key}
            label={words.switches[key]}
            checked={settings[key]}
            onChange={(on) => preferences.changeSettings({ [key]: on })}
          />
        ))}
      </div>
    </>
  );
}
