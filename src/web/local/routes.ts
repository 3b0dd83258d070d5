import type { RouteObject } from 'react-router';
import { must } from '../../engine/index.ts';

export const localRoutes: RouteObject[] = [
  {
    path: '/games/:id',
    loader: async ({ params }) => (await import('./load.ts')).loadGame(must(params.id)),
    // A link to a moment changes only the query, and the game must not be loaded again for that.
    shouldRevalidate: ({ currentUrl, nextUrl, defaultShouldRevalidate }) =>
      currentUrl.search === nextUrl.search && defaultShouldRevalidate,
    lazy: async () => ({ Component: (await import('./GamePage.tsx')).GamePage }),
  },
];
