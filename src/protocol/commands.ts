import * as z from 'zod';
import type { Action } from '../engine/index.ts';
import { opaque } from './fields.ts';

export const command = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), actions: z.array(opaque<Action>('An action.')) }),
  z.object({ type: z.literal('undo') }),
]);

export type Command = z.infer<typeof command>;
export type PlayState = object;
