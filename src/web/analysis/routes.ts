import type { RouteObject } from 'react-router';
import { must } from '../../engine/index.ts';
import { openGame } from '../local/open.ts';

export const analysisRoutes: RouteObject[] = [
  {
    path: '/games/:id/analysis',
    loader: ({ params }) => openGame(must(params.id)),
    // The query only picks a part of the page.
    shouldRevalidate: ({ currentUrl, nextUrl }) => currentUrl.pathname !== nextUrl.pathname,
    lazy: async () => ({ Component: (await import('./LocalAnalysis.tsx')).LocalAnalysis }),
  },
];
