import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
import '../ui/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, createHashRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { config } from 'zod/mini';
import { must } from '../engine/index.ts';
import { analysisRoutes } from './analysis/routes.ts';
import { hasServer } from './app/host.ts';
import { startLanguage } from './app/language.ts';
import { followOtherTabs } from '../ui/preference.ts';
import { applyTheme } from '../ui/theme.ts';
import { guardPresses } from '../ui/press-guard.ts';
import { keepOffline } from './app/update.ts';
import { UpdateNotice } from './app/UpdateNotice.tsx';
import { Catalogue } from './app/Catalogue.tsx';
import { Crash, NoPage } from './app/DeadEnds.tsx';
import { companionRoutes } from './companion/routes.ts';
import { guideRoutes } from './guide/routes.ts';
import { Home } from './home/Home.tsx';
import { localRoutes } from './local/routes.ts';
import { onlineRoutes } from './online/routes.ts';

// The page's content security policy forbids compiling code.
config({ jitless: true });
applyTheme();
followOtherTabs();
guardPresses();

const screens = [
  { path: '/', Component: Home },
  ...localRoutes,
  ...analysisRoutes,
  ...guideRoutes,
  ...companionRoutes,
  ...(hasServer ? onlineRoutes : []),
  { path: '*', Component: NoPage },
];

// A static host knows only the files, so there the address of a screen follows a #.
const router = (hasServer ? createBrowserRouter : createHashRouter)([
  { HydrateFallback: () => null, children: screens.map((screen) => ({ ErrorBoundary: Crash, ...screen })) },
]);

const start = () =>
  createRoot(must(document.getElementById('root'))).render(
    <StrictMode>
      <Catalogue>
        <RouterProvider router={router} />
        <UpdateNotice />
      </Catalogue>
    </StrictMode>,
  );

void startLanguage().then(start);
// Without it the app only lacks its offline copy.
addEventListener('load', () => void keepOffline().catch(console.warn));
