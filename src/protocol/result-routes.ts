import * as z from 'zod';
import { count, id, level, time, titleId } from './fields.ts';
import { pace } from './games.ts';
import { me, person, showing } from './people.ts';

const rating = z.object({
  rating: z.int().describe('At a table of four, 400 points more are ten times the odds of winning.'),
  provisional: z.boolean().describe('It rests on few games.'),
});

const profile = person.extend({
  titles: z
    .array(
      z.object({
        title: z.string(),
        games: count,
        wins: count,
        places: z.array(count).describe('How often first, second, and so on.'),
      }),
    )
    .nullable(),
  games: z
    .array(z.object({ id, title: z.string(), name: z.string(), place: count, players: count, finishedAt: time }))
    .nullable()
    .describe('The latest that have finished.'),
  headToHead: z
    .array(z.object({ opponent: person, ahead: count, level: count, behind: count }))
    .nullable()
    .describe('Others see only themselves, and the opponents who show theirs too.'),
  turnTimes: z
    .array(z.object({ pace, ms: z.number() }))
    .nullable()
    .describe('The median, over the games of each pace, of the mean time for a turn.'),
  ratings: z
    .array(
      rating.extend({
        title: z.string(),
        history: z.array(z.int()).nullable().describe('The rating after each game. Only for its owner.'),
      }),
    )
    .nullable(),
});

const ladder = z.object({
  title: z.string(),
  people: z.array(person.extend(rating.shape)).describe('The best of those who show their ratings, and I.'),
  bots: z.array(z.object({ level, rating: rating.shape.rating })),
});

export const resultRoutes = {
  person: {
    summary: 'A person’s profile. For others, it counts only public games, and a part that is not shown is null',
    params: z.object({ id }),
    reply: profile,
  },
  setShowing: {
    summary: 'Choose what others see of my profile',
    body: showing.partial(),
    reply: z.object({ me }),
  },
  ratings: {
    summary: 'The ratings of people and bots, for each title or for one',
    query: z.object({ title: titleId.optional() }),
    reply: z.object({ titles: z.array(ladder) }),
  },
} as const;

export type Profile = z.infer<typeof profile>;
export type Ladder = z.infer<typeof ladder>;
export type Rating = z.infer<typeof rating>;
