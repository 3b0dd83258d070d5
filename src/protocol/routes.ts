import type * as z from 'zod';
import { accountRoutes } from './account-routes.ts';
import { copyRoutes } from './copy-routes.ts';
import { gameRoutes } from './game-routes.ts';
import type { RouteName } from './paths.ts';
import { recoveryRoutes } from './recovery-routes.ts';
import { resultRoutes } from './result-routes.ts';
import { seasonRoutes } from './season-routes.ts';

export interface Route {
  readonly summary: string;
  readonly params?: z.ZodType;
  readonly query?: z.ZodType;
  readonly body?: z.ZodType;
  readonly reply: z.ZodType;
  /** For a reply that is a file, and not JSON. */
  readonly mediaType?: string;
}

/** One schema gives a route's validation, its types on both sides, and its OpenAPI. */
export const ROUTES = {
  ...accountRoutes,
  ...copyRoutes,
  ...gameRoutes,
  ...recoveryRoutes,
  ...resultRoutes,
  ...seasonRoutes,
} satisfies Record<RouteName, Route>;

type Routes = typeof ROUTES;
type Part<Name extends RouteName, Key extends string> =
  Routes[Name] extends Record<Key, z.ZodType> ? z.output<Routes[Name][Key]> : undefined;

export type ParamsOf<Name extends RouteName> = Part<Name, 'params'>;
export type QueryOf<Name extends RouteName> = Part<Name, 'query'>;
export type BodyOf<Name extends RouteName> = Part<Name, 'body'>;
export type ReplyOf<Name extends RouteName> = Part<Name, 'reply'>;
