import type { RouteObject } from 'react-router';
import { BEST_RUN, LAST_ROUNDS } from './paths.ts';

const loading: Pick<RouteObject, 'loader' | 'shouldRevalidate'> = {
  loader: async ({ params }) => (await import('./load.ts')).loadTool(params.title),
  shouldRevalidate: ({ currentUrl, nextUrl }) => currentUrl.pathname !== nextUrl.pathname,
};

export const companionRoutes: RouteObject[] = [
  {
    path: `${LAST_ROUNDS}/:title?`,
    ...loading,
    lazy: { Component: async () => (await import('./last-rounds/LastRoundsPage.tsx')).LastRoundsPage },
  },
  {
    path: `${BEST_RUN}/:title?`,
    ...loading,
    lazy: { Component: async () => (await import('./best-run/BestRunPage.tsx')).BestRunPage },
  },
];
