import type { RouteObject } from 'react-router';
import { GLOSSARY, LEARN, LESSONS, PUZZLES } from './paths.ts';

const reference = (page: 'ReferencePage' | 'TitleReferencePage') => async () => ({
  Component: (await import('./pages/ReferencePage.tsx'))[page],
});

export const guideRoutes: RouteObject[] = [
  {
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
      { path: `${LEARN}/rules/:rule?`, lazy: reference('ReferencePage') },
      { path: `${LEARN}/:title/rules/:rule?`, lazy: reference('TitleReferencePage') },
      { path: `${LEARN}/:title/aid`, lazy: async () => ({ Component: (await import('./pages/AidPage.tsx')).AidPage }) },
      {
        path: `${LEARN}/:title/:section?`,
        lazy: async () => ({ Component: (await import('./pages/GuidePage.tsx')).GuidePage }),
      },
    ],
  },
];
