import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import { GLOSSARY, LEARN, LESSONS, MISTAKES, PUZZLES } from './paths.ts';

const page = (path: string, Component: () => Promise<ComponentType>): RouteObject => ({ path, lazy: { Component } });

const references = () => import('./pages/ReferencePage.tsx');
const tries = () => import('../training/pages.tsx');

export const guideRoutes: RouteObject[] = [
  {
    lazy: { Component: async () => (await import('./pages/Waiting.tsx')).Waiting },
    children: [
      page(LEARN, async () => (await import('./pages/IndexPage.tsx')).IndexPage),
      page(`${GLOSSARY}/:term?`, async () => (await import('./pages/GlossaryPage.tsx')).GlossaryPage),
      page(LESSONS, async () => (await import('./pages/LessonsPage.tsx')).LessonsPage),
      page(`${LESSONS}/:lesson`, async () => (await import('./practice/LessonPage.tsx')).LessonPage),
      page(PUZZLES, async () => (await import('./pages/PuzzlesPage.tsx')).PuzzlesPage),
      page(`${PUZZLES}/:puzzle`, async () => (await import('./practice/PuzzlePage.tsx')).PuzzlePage),
      page(`${PUZZLES}/:title/:puzzle`, async () => (await tries()).StrategyPage),
      page(MISTAKES, async () => (await import('../training/MistakesPage.tsx')).MistakesPage),
      page(`${MISTAKES}/:move`, async () => (await tries()).MistakePage),
      page(
        `${LEARN}/:title/step-by-step`,
        async () => (await import('./practice/WalkthroughPage.tsx')).WalkthroughPage,
      ),
      page(`${LEARN}/rules/:rule?`, async () => (await references()).ReferencePage),
      page(`${LEARN}/:title/rules/:rule?`, async () => (await references()).TitleReferencePage),
      page(`${LEARN}/:title/aid`, async () => (await import('./pages/AidPage.tsx')).AidPage),
      page(`${LEARN}/:title/:section?`, async () => (await import('./pages/GuidePage.tsx')).GuidePage),
    ],
  },
];
