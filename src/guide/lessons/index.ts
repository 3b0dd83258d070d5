import type { Lesson } from './lesson.ts';
import { lessons1822CA } from './lessons-1822ca.ts';
import { lessons1830 } from './lessons-1830.ts';

/** In the order in which they are best taken. */
export const LESSONS = { ...lessons1830, ...lessons1822CA };

export type LessonId = keyof typeof LESSONS;
export type SlipOf<Id extends LessonId> =
  (typeof LESSONS)[Id] extends Lesson<infer Slip> ? Exclude<Slip, 'solved'> : never;

export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];

export const isLesson = (id: string | undefined): id is LessonId => id !== undefined && Object.hasOwn(LESSONS, id);
