import { House, RotateCcw } from 'lucide-react';
import { Component, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { isAtRisk } from '../../state/notices';
import { Button } from '../kit/controls';
import { Page } from '../kit/Page';
import { useApp, useMessages } from '../services/app';
import { replaceWith } from '../services/navigation';

function Crash({ onHome }: { onHome: () => void }): ReactElement {
  const t = useMessages();
  const hasUnsaved = useStore(useApp().notices.noticesStore, ({ notices }) => isAtRisk(notices));
  return (
    <Page title={t.app.crash.title}>
      <div className="card stack" role="alert">
        <p>{`${t.app.crash.text} ${hasUnsaved ? t.app.crash.unsaved : t.app.crash.saved}`}</p>
        <Button primary={!hasUnsaved} icon={RotateCcw} onClick={() => location.reload()}>
          {t.app.crash.reload}
        </Button>
        <Button icon={House} onClick={onHome}>
          {t.app.home}
        </Button>
      </div>
    </Page>
  );
}

/** Shows a way on in the place of a screen that threw, or whose code could not be loaded. */
export class CrashBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override render(): ReactNode {
    const goHome = (): void => {
      replaceWith('/');
      this.setState({ hasCrashed: false });
    };
    return this.state.hasCrashed ? <Crash onHome={goHome} /> : this.props.children;
  }
}
