import type { ReactElement } from 'react';
import { HeldDomino } from '../../board/Domino';
import { Page } from '../../kit/Page';
import { SettingsForm } from '../../saved/SettingsForm';
import { useMessages } from '../../services/messages';
import './settings.css';

/** Between them they show every number. */
const SAMPLES = ['1-0', '3-2', '5-4', '7-6', '9-8'] as const;

export default function SettingsScreen(): ReactElement {
  const t = useMessages();
  return (
    <Page title={t.app.screens.settings} className="wide settings-page">
      <div className="card stack settings-form">
        <SettingsForm />
      </div>
      <div className="row samples">
        {SAMPLES.map((tile) => (
          <HeldDomino key={tile} tile={tile} picture />
        ))}
      </div>
    </Page>
  );
}
