import * as z from 'zod';
import { count, id, nothing, opaque, time } from './fields.ts';
import { LIMITS } from './limits.ts';

const params = z.object({ id: id.describe('The game’s id in its browser.') });
const query = z.object({ owner: id.optional().describe('Refuse, unless the request comes from this person.') });
const version = id.describe('Differs after every change.');

/** As much of a game as a list shows. The server checks no more, and never plays it. */
const listed = z.object({
  header: z.object({ setup: z.object({ title: z.string(), players: z.array(z.string()) }) }),
  state: z.object({ seats: z.array(z.object({})) }),
  standing: z.object({ round: z.object({ round: z.string() }), phase: z.string() }),
  updated: time.min(0).max(8.64e15),
});
const summary = opaque<object>('All but the log: `header`, `state`, `standing` and `updated`.').refine(
  (value) => listed.safeParse(value).success,
  'must be the summary of a game',
);
const entries = z.array(opaque<object>('An entry of the log.')).max(LIMITS.entriesPerGame);

const copies = z.object({
  owner: z
    .object({ id, named: z.boolean().describe('False for a guest who has copies and nothing else, not even a name.') })
    .nullable(),
  wanted: z.boolean(),
  bytes: count.describe('How much of the quota is used.'),
  copies: z.array(z.object({ id, version, entries: count, deleted: z.boolean() })).describe('The latest first.'),
  gone: z.array(id).describe('Those of `others` who have no way left to sign in here.'),
});

export const copyRoutes = {
  copies: {
    summary: 'My private copies of the games that I play in a browser',
    query: z.object({
      others: z
        .string()
        .regex(/^[\w,-]{0,2000}$/)
        .optional()
        .describe('The ids of other people whose games this browser holds, with commas between them.'),
    }),
    reply: copies,
  },
  wantCopies: {
    summary: 'Turn my copies on, or off, which deletes them; a stranger becomes a guest without a name',
    query,
    body: z.object({ wanted: z.boolean() }),
    reply: nothing,
  },
  copy: { summary: 'One of my copies', params, query, reply: z.object({ version, summary, entries }) },
  extendCopy: {
    summary: 'Make a copy, or add to its log and replace its summary',
    params,
    query,
    body: z.object({
      over: version.nullable().describe('The version that this builds on, if there is one. Any other is refused.'),
      summary,
      entries,
    }),
    reply: z.object({ version }),
  },
  dropCopy: { summary: 'Delete a copy', params, query, reply: nothing },
} as const;
