import * as z from 'zod/mini';
import { listOf, MOST_ROUTES } from '../list-schema.ts';

// What we read of a record of 18xx.games. Other keys are ignored, and `null` stands for an absent one.

const text = z.string();
const whole = z.int();
const entityId = z.union([z.number(), text]);

export const envelopeSchema = z.object({
  id: z.nullish(entityId),
  title: text,
  players: listOf(z.object({ id: z.nullish(entityId), name: text })),
  settings: z.nullish(z.object({ seed: z.nullish(entityId), optional_rules: z.nullish(listOf(text)) })),
  actions: z.custom<unknown[]>(Array.isArray),
});

export type Envelope = z.infer<typeof envelopeSchema>;

const move = <T extends string, Fields extends z.core.$ZodShape>(type: T, fields: Fields) =>
  z.object({
    type: z.literal(type),
    entity: entityId,
    entity_type: z.enum(['player', 'corporation', 'minor', 'company']),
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

const shares = { shares: listOf(text), percent: z.nullish(whole), share_price: z.nullish(whole) };

const moveSchemas = [
  move('pass', {}),
  move('bid', { company: text, price: whole }),
  move('par', { corporation: text, share_price: text }),
  move('buy_shares', shares),
  move('sell_shares', shares),
  move('buy_company', { company: text, price: whole }),
  move('acquire_company', { company: text }),
  move('payoff_player_debt', {}),
  move('payoff_player_debt_partial', { amount: whole }),
  move('lay_tile', { hex: text, tile: text, rotation: whole, combo_entities: z.nullish(listOf(text)) }),
  move('place_token', { city: text, token_type: z.nullish(text) }),
  move('hex_token', { hex: text }),
  move('assign', { target: text }),
  move('choose', { choice: text }),
  move('choose_ability', { choice: text }),
  move('run_routes', { routes: listOf(route, MOST_ROUTES) }),
  move('dividend', { kind: z.enum(['payout', 'half', 'withhold']) }),
  move('buy_train', { train: text, price: whole, variant: z.nullish(text), exchange: z.nullish(text) }),
  move('discard_train', { train: text }),
  move('merge', { corporation: text }),
  move('bankrupt', {}),
  move('end_game', {}),
];

type AnyMove = z.infer<(typeof moveSchemas)[number]>;
export type SiteMove<T extends AnyMove['type'] = AnyMove['type']> = Extract<AnyMove, { type: T }>;
export type SiteRoute = z.infer<typeof route>;

type MoveSchema = z.ZodMiniType<SiteMove, SiteMove>;

/** Compiling a schema pays only after about so many moves of its type, which takes more than one game. */
const USES_TO_COMPILE = 1000;

const inUse = new Map<string, { schema: MoveSchema; uses: number }>();

/** The schema of one type of move. A page's policy may forbid compiling it. */
export function moveSchemaOf(type: string): MoveSchema | undefined {
  let entry = inUse.get(type);
  if (!entry) {
    const schema = moveSchemas.find(({ shape }) => shape.type.def.values.some((value) => value === type));
    if (!schema) return undefined;
    inUse.set(type, (entry = { schema, uses: 0 }));
  }
  if (++entry.uses === USES_TO_COMPILE && !z.config().jitless) entry.schema = z.compile(entry.schema);
  return entry.schema;
}
