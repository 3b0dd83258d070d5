import type { Layout } from '../../../engine/index.ts';
import { keptByTitle } from '../kept.ts';
import { emptyLayout, formatLayout, parseLayout } from './notation.ts';

/** The real board of each title, as it was last set up on this device. */
export const layoutOf = keptByTitle<Layout>(
  'best-run',
  (title, text = '') => {
    const read = parseLayout(title, text);
    return 'misfit' in read ? emptyLayout(title) : read;
  },
  formatLayout,
);
