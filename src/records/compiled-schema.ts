import * as z from 'zod/mini';

/** Gives the schema for each use, compiled once it has had enough for that to pay. A page's policy may forbid it. */
export function compiledAfter<Schema extends z.ZodMiniType>(enough: number, schema: Schema): () => Schema {
  let [current, uses] = [schema, 0];
  return () => (++uses === enough && !z.config().jitless ? (current = z.compile(schema)) : current);
}
