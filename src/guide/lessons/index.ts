import type { Lesson } from './lesson.ts';
import { lessons1822CA } from '../../titles/1822ca/guide/lessons.ts';
import { lessons1830 } from '../../titles/1830/guide/lessons.ts';

/** In the order in which they are best taken. */
export const LESSONS = { ...lessons1830, ...lessons1822CA };

export type LessonId = keyof typeof LESSONS;
export type SlipOf<Id extends LessonId> =
  (typeof LESSONS)[Id] extends Lesson<infer Slip> ? Exclude<Slip, 'solved'> : never;

export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];

export const isLesson = (id: string | undefined): id is LessonId => id !== undefined && Object.hasOwn(LESSONS, id);
