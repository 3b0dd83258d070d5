import type { RouteObject } from 'react-router';
import { must } from '../../engine/index.ts';
import { openGame } from './open.ts';

export const localRoutes: RouteObject[] = [
  {
    path: '/games/:id',
    loader: ({ params }) => openGame(must(params.id)),
    // A link to a moment changes only the query, and the game must not be loaded again for that.
    shouldRevalidate: ({ currentUrl, nextUrl, defaultShouldRevalidate }) =>
      currentUrl.search === nextUrl.search && defaultShouldRevalidate,
    lazy: async () => ({ Component: (await import('./GamePage.tsx')).GamePage }),
  },
];
