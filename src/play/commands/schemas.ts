import * as z from 'zod/mini';
import { TABLE_LEVELS } from '../../bots/level.ts';
import { actionSchema } from '../../records/index.ts';
import type { Command } from './commands.ts';
import type { Order } from '../orders/order.ts';
import type { Help } from '../match/state.ts';

/** More than the cars and the run of any corporation. */
const MOST_ACTIONS = 16;
const MOST_SEATS = 16;
/** The end of what a `Date` can hold. */
const LAST_TIME = 8.64e15;

const id = z.string().check(z.maxLength(40));
const count = z.int().check(z.gte(0));
const player = count.check(z.lt(MOST_SEATS));
const actions = z.array(actionSchema).check(z.minLength(1), z.maxLength(MOST_ACTIONS));

const levelSchema = z.enum(TABLE_LEVELS);

const helpSchema: z.ZodMiniType<Help> = z.object({ routes: z.boolean(), hints: z.boolean() });

const orderSchema: z.ZodMiniType<Order> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('pass'), everyRound: z.boolean(), regardless: z.boolean() }),
  z.object({ kind: z.literal('float'), corporation: id }),
  z.object({ kind: z.literal('outbid') }),
  z.object({ kind: z.literal('contest'), company: id }),
  z.object({ kind: z.literal('run'), corporation: id, wholeTurn: z.boolean() }),
  z.object({ kind: z.literal('exchange'), company: id, from: z.enum(['ipo', 'pool']), before: z.union([player, id]) }),
]);

const command = <T extends string, Fields extends z.core.$ZodShape>(type: T, fields: Fields) =>
  z.object({ type: z.literal(type), ...fields });

export const commandSchema: z.ZodMiniType<Command> = z.discriminatedUnion('type', [
  command('move', { actions }),
  command('answer', { proposal: count, player, agree: z.boolean() }),
  command('withdraw', { proposal: count }),
  command('undo', { to: z.optional(count) }),
  command('redo', {}),
  command('amend', { moment: count, actions }),
  command('restore', { line: count }),
  command('run-out', {}),
  command('stop-run-out', {}),
  command('end', {}),
  command('close', {
    closing: z.nullable(
      z.union([z.strictObject({ set: count.check(z.gte(1)) }), z.strictObject({ at: count.check(z.lt(LAST_TIME)) })]),
    ),
  }),
  command('resign', { player: z.optional(player), bot: z.optional(levelSchema) }),
  command('help', { help: helpSchema }),
  command('order', { player, order: orderSchema }),
  command('cancel-order', { player, order: orderSchema }),
  command('seat', {
    player,
    bot: z.optional(z.nullable(levelSchema)),
    proxies: z.optional(z.array(player).check(z.maxLength(MOST_SEATS))),
    passesByHand: z.optional(z.boolean()),
  }),
]);
