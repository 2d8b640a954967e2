import type { ReactElement } from 'react';
import { LANGUAGES } from '../../i18n';
import { changeSettings, PACES, THEMES, useSettings } from '../../store/preferences';
import { Choices, Switch } from './controls';
import { useLanguageCode, useMessages } from './messages';
import { useServices } from './services';
import { canVibrate } from './sound';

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
  const { language } = useServices();
  // A language that is chosen but not shown has failed to load, and choosing it again changes no setting.
  const choose = (code: string): void =>
    code === settings.language ? void language.sync() : changeSettings({ language: code });
  return (
    <>
      <Choices
        label={words.language}
        values={[...LANGUAGES.keys()]}
        value={useLanguageCode()}
        nameOf={(code) => <span lang={code}>{LANGUAGES.get(code)?.name}</span>}
        onChange={choose}
      />
      <Choices
        label={words.pace}
        values={PACES}
        value={settings.pace}
        nameOf={(pace) => words.paces[pace]}
        onChange={(pace) => changeSettings({ pace })}
      />
      <Choices
        label={words.theme}
        values={THEMES}
        value={settings.theme}
        nameOf={(theme) => words.themes[theme]}
        onChange={(theme) => changeSettings({ theme })}
      />
      <div>
        {SWITCHES.filter((key) => key !== 'vibration' || canVibrate()).map((key) => (
          <Switch
            key={key}
            label={words.switches[key]}
            checked={settings[key]}
            onChange={(on) => changeSettings({ [key]: on })}
          />
        ))}
      </div>
    </>
  );
}
