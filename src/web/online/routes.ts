import type { RouteObject } from 'react-router';
import { links } from '../../protocol/links.ts';
import { PAGES } from './pages.ts';

export const onlineRoutes: RouteObject[] = [
  {
    path: links.lobby,
    lazy: { Component: async () => (await import('./OnlineRoot.tsx')).OnlineRoot },
    children: [
      { index: true, lazy: { Component: async () => (await import('./lobby/Lobby.tsx')).Lobby } },
      { path: PAGES.create, lazy: { Component: async () => (await import('./create/Create.tsx')).Create } },
      { path: PAGES.account, lazy: { Component: async () => (await import('./account/Account.tsx')).Account } },
      { path: 'link', lazy: { Component: async () => (await import('./account/PersonalLink.tsx')).PersonalLink } },
      { path: PAGES.recover, lazy: { Component: async () => (await import('./recovery/Recover.tsx')).Recover } },
      { path: 'address', lazy: { Component: async () => (await import('./recovery/MailLinks.tsx')).ConfirmAddress } },
      { path: 'unsubscribe', lazy: { Component: async () => (await import('./recovery/MailLinks.tsx')).Unsubscribe } },
      {
        path: PAGES.person(':person'),
        lazy: { Component: async () => (await import('./results/Profile.tsx')).Profile },
      },
      { path: PAGES.ratings, lazy: { Component: async () => (await import('./results/Ratings.tsx')).Ratings } },
      { path: PAGES.seasons, lazy: { Component: async () => (await import('./seasons/Seasons.tsx')).Seasons } },
      {
        path: PAGES.season(':season'),
        lazy: { Component: async () => (await import('./seasons/SeasonPage.tsx')).SeasonPage },
      },
      {
        // Not `:id`, which the page for a crash takes to name a game in this browser.
        path: ':game',
        lazy: { Component: async () => (await import('./game/GameRoot.tsx')).GameRoot },
        children: [
          { index: true, lazy: { Component: async () => (await import('./game/GameScreen.tsx')).GameScreen } },
          {
            path: 'analysis',
            lazy: { Component: async () => (await import('./game/OnlineAnalysis.tsx')).OnlineAnalysis },
          },
        ],
      },
    ],
  },
];
