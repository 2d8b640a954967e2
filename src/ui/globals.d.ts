import 'react';

declare module 'react' {
  interface CSSProperties {
    [customProperty: `--${string}`]: string | number | undefined;
  }
}

declare global {
  interface WindowEventMap {
    /** Sent once a dialog is gone and the focus is back. */
    'dialog-closed': Event;
  }
}
