import { lazy } from 'react';

/** Only a game beside a real board fetches it. */
export const BankerPanel = lazy(async () => ({ default: (await import('./BankerPanel.tsx')).BankerPanel }));
