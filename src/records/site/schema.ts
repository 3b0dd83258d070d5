import * as z from 'zod/mini';
import { compiledAfter } from '../compiled-schema.ts';
import { listOf, MOST_ROUTES } from '../list-schema.ts';
import type { RecordRoom } from '../room.ts';

// What we read of a record of 18xx.games. Other keys are ignored, and `null` stands for an absent one.

const text = z.string();
const whole = z.int();
const entityId = z.union([z.number(), text]);

export const envelopeSchema = z.object({
  id: z.nullish(entityId),
  title: text,
  players: listOf(z.object({ id: z.nullish(entityId), name: text })),
  settings: z.nullish(
    z.object({ seed: z.nullish(entityId), optional_rules: z.nullish(listOf(text)), pin: z.optional(z.unknown()) }),
  ),
  // These only describe the game, so nothing in them can be a fault.
  status: z.optional(z.unknown()),
  result: z.catch(z.record(text, z.number()), {}),
  actions: z.custom<unknown[]>(Array.isArray),
});

export type Envelope = z.infer<typeof envelopeSchema>;

/** The shape of one type of move. */
export const move = <T extends string, Fields extends z.core.$ZodShape>(type: T, fields: Fields) =>
  z.object({
    type: z.literal(type),
    entity: entityId,
    entity_type: text,
    ...fields,
  });

// Hexes are most of a record, and a schema for each would take longer than checking the move.
const isListOfLegs = (legs: unknown): boolean =>
  Array.isArray(legs) && legs.every((leg) => Array.isArray(leg) && leg.every((hex) => typeof hex === 'string'));

const route = z.object({
  train: text,
  connections: z.nullish(z.custom<string[][]>(isListOfLegs)),
  hexes: z.nullish(z.custom<unknown[]>(Array.isArray)),
  revenue: z.nullish(whole),
});

const shares = {
  shares: listOf(text),
  percent: z.nullish(whole),
  share_price: z.nullish(z.union([whole, z.literal(false)])),
};

const CORE_MOVES = [
  move('pass', {}),
  move('bid', { company: text, price: whole }),
  move('par', { corporation: text, share_price: text }),
  move('buy_shares', shares),
  move('sell_shares', shares),
  move('buy_company', { company: text, price: whole }),
  move('lay_tile', { hex: text, tile: text, rotation: whole, combo_entities: z.nullish(listOf(text)) }),
  move('place_token', { city: text, token_type: z.nullish(text) }),
  move('choose', { choice: text }),
  move('run_routes', { routes: listOf(route, MOST_ROUTES) }),
  move('dividend', { kind: z.enum(['payout', 'half', 'withhold']) }),
  move('buy_train', { train: text, price: whole, variant: z.nullish(text), exchange: z.nullish(text) }),
  move('discard_train', { train: text }),
  move('bankrupt', {}),
  move('end_game', {}),
];

/** Moves by their type, from a list of their schemas. */
export type MovesOf<Schemas extends readonly z.ZodMiniType<{ type: string }>[]> = {
  [Move in z.infer<Schemas[number]> as Move['type']]: Move;
};

/** A family declares its own here. */
export interface SiteMoves extends MovesOf<typeof CORE_MOVES> {}

export type CoreMoveType = keyof MovesOf<typeof CORE_MOVES>;
export type SiteMove<T extends keyof SiteMoves = keyof SiteMoves> = SiteMoves[T];
export type SiteRoute = z.infer<typeof route>;

export type MoveSchema = z.ZodMiniType<SiteMove, SiteMove> & { readonly shape: { type: z.ZodMiniLiteral<string> } };

/** Compiling a schema pays only after about so many moves of its type, which takes more than one game. */
const USES_TO_COMPILE = 1000;

const inUse = new Map<RecordRoom, Map<unknown, () => MoveSchema>>();

/** The schema of one type of move. */
export function moveSchemaOf(room: RecordRoom, type: string): MoveSchema | undefined {
  let byType = inUse.get(room);
  if (!byType) {
    const schemas: MoveSchema[] = [...CORE_MOVES, ...(room.moves ?? [])];
    byType = new Map(
      schemas.map((schema) => [schema.shape.type.def.values[0], compiledAfter(USES_TO_COMPILE, schema)]),
    );
    inUse.set(room, byType);
  }
  return byType.get(type)?.();
}
