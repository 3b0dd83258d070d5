import type { RouteObject } from 'react-router';
import { LISTINGS } from '../titles/listings.ts';
import { GLOSSARY, LEARN, LESSONS, PUZZLES } from './paths.ts';

const reference = async () => ({ Component: (await import('./pages/ReferencePage.tsx')).ReferencePage });

export const guideRoutes: RouteObject[] = [
  {
    loader: async () => {
      const { loadTable } = await import('../titles/table.ts');
      await Promise.all(LISTINGS.map(({ id }) => loadTable(id)));
    },
    lazy: async () => ({ Component: (await import('./pages/Waiting.tsx')).Waiting }),
    children: [
      { path: LEARN, lazy: async () => ({ Component: (await import('./pages/IndexPage.tsx')).IndexPage }) },
      {
        path: `${GLOSSARY}/:term?`,
        lazy: async () => ({ Component: (await import('./pages/GlossaryPage.tsx')).GlossaryPage }),
      },
      { path: LESSONS, lazy: async () => ({ Component: (await import('./pages/LessonsPage.tsx')).LessonsPage }) },
      {
        path: `${LESSONS}/:lesson`,
        lazy: async () => ({ Component: (await import('./practice/LessonPage.tsx')).LessonPage }),
      },
      { path: PUZZLES, lazy: async () => ({ Component: (await import('./pages/PuzzlesPage.tsx')).PuzzlesPage }) },
      {
        path: `${PUZZLES}/:puzzle`,
        lazy: async () => ({ Component: (await import('./practice/PuzzlePage.tsx')).PuzzlePage }),
      },
      {
        path: `${LEARN}/:title/step-by-step`,
        lazy: async () => ({ Component: (await import('./practice/WalkthroughPage.tsx')).WalkthroughPage }),
      },
      { path: `${LEARN}/rules/:rule?`, lazy: reference },
      { path: `${LEARN}/:title/rules/:rule?`, lazy: reference },
      { path: `${LEARN}/:title/aid`, lazy: async () => ({ Component: (await import('./pages/AidPage.tsx')).AidPage }) },
      {
        path: `${LEARN}/:title/:section?`,
        lazy: async () => ({ Component: (await import('./pages/GuidePage.tsx')).GuidePage }),
      },
    ],
  },
];
