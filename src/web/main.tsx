import './theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { config } from 'zod/mini';
import { must } from '../engine/index.ts';
import '../titles/index.ts';
import { Catalogue } from './Catalogue.tsx';
import { Crash, NoPage } from './DeadEnds.tsx';
import { Home } from './home/Home.tsx';
import { GamePage } from './local/GamePage.tsx';
import { loadGame } from './local/load.ts';

// The page's content security policy forbids compiling code.
config({ jitless: true });

const router = createBrowserRouter([
  { path: '/', Component: Home, ErrorBoundary: Crash },
  {
    path: '/games/:id',
    loader: ({ params }) => loadGame(must(params.id)),
    Component: GamePage,
    HydrateFallback: () => null,
    ErrorBoundary: Crash,
  },
  { path: '*', Component: NoPage },
]);

createRoot(must(document.getElementById('root'))).render(
  <StrictMode>
    <Catalogue>
      <RouterProvider router={router} />
    </Catalogue>
  </StrictMode>,
);
