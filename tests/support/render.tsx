import { render } from '@testing-library/react';
import type { ReactElement } from 'react';
import { createServices, ServicesContext } from '../../src/ui/parts/services';

/** Renders a screen or a part without the `App` round it, with services of its own. */
export function renderAlone(element: ReactElement, services = createServices()) {
  return render(element, { wrapper: ({ children }) => <ServicesContext value={services}>{children}</ServicesContext> });
}
