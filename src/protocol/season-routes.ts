import * as z from 'zod';
import { count, id, line, nothing } from './fields.ts';
import { LIMITS } from './limits.ts';
import { person } from './people.ts';

const terms = z.strictObject({
  name: line(LIMITS.gameName).min(1),
  scoring: z
    .enum(['place', 'share'])
    .describe(
      'A game gives a point for each player beaten and half for a tie, or the percentage of the winner’s worth.',
    ),
  closed: z.boolean().describe('No more games count, and nobody can join.'),
});

const summary = z.object({ id, ...terms.shape, members: count });

const standing = z.object({
  rank: count,
  person,
  games: count,
  wins: count,
  points: z.number(),
  meanPlace: z.number().nullable(),
});

const season = summary.extend({
  organiser: person.nullable().describe('Its earliest member. This and the rest are only for members.'),
  invitation: z.string().nullable(),
  standings: z.array(standing).nullable(),
});

const params = z.object({ id });
const invitation = z.string().max(100);
const changed = z.object({ season });

export const seasonRoutes = {
  seasons: { summary: 'My seasons', reply: z.object({ seasons: z.array(summary) }) },
  createSeason: {
    summary: 'Begin a season. A game counts if it ends with two or more members at the table',
    body: z.object({
      id: id.optional().describe('Unique to this request. Sent again, it counts once.'),
      name: terms.shape.name,
      scoring: terms.shape.scoring.optional(),
    }),
    reply: changed,
  },
  season: {
    summary: 'A season, for its members and for whoever has its invitation',
    params,
    query: z.object({ invitation: invitation.optional() }),
    reply: changed,
  },
  exportSeason: { summary: 'A season’s standings as CSV', params, reply: z.string(), mediaType: 'text/csv' },
  setSeason: { summary: 'Change a season, as its organiser', params, body: terms.partial(), reply: changed },
  deleteSeason: { summary: 'Delete a season, as its organiser. Its games stay', params, reply: nothing },
  renewSeasonInvitation: { summary: 'Replace a season’s invitation, as its organiser', params, reply: changed },
  joinSeason: { summary: 'Join a season', params, body: z.object({ invitation }), reply: changed },
  leaveSeason: {
    summary: 'Leave a season. Its organiser can remove another member, which replaces the invitation',
    params: params.extend({ person: id }),
    reply: nothing,
  },
} as const;

export type SeasonSummary = z.infer<typeof summary>;
export type Season = z.infer<typeof season>;
export type SeasonStanding = z.infer<typeof standing>;
