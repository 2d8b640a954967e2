import { Bookmark, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { optionsOf, type Options, type Rules } from '../../engine';
import { Button } from '../kit/controls';
import { isSameRules } from '../players/games';
import { useApp, useMessages, useSettings, useSpeak } from '../services/app';

/** Saves rules as My table. There is only one, so the press can be undone. */
export function KeepTable({ rules }: { rules: Rules }): ReactElement | null {
  const words = useMessages().options.myTable;
  const { preferences, taps } = useApp();
  const speak = useSpeak();
  const myTable = useSettings((settings) => settings.myTable);
  /** What a press here has replaced. */
  const [before, setBefore] = useState<{ myTable: Options | null } | null>(null);

  function keep(): void {
    setBefore({ myTable });
    preferences.changeSettings({ myTable: optionsOf(rules) });
    speak(words.kept);
  }

  if (!isSameRules(rules, myTable))
    return (
      <Button icon={Bookmark} onClick={taps.once(keep)}>
        {myTable ? words.replace : words.keep}
      </Button>
    );
  return (
    before && (
      <Button icon={Undo2} onClick={taps.once(() => preferences.changeSettings(before))}>
        {words.undo}
      </Button>
    )
  );
}
