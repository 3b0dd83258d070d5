import {
  listTitles,
  MAX_NAME_LENGTH,
  must,
  roomOf,
  titleOf,
  worth,
  type Game,
  type GameRequest,
} from '../../engine/index.ts';
import { problem, type Problem } from '../problem.ts';
import { isSameTitle } from '../read.ts';
import type { Envelope } from './schema.ts';

/** The site's generator works modulo this. */
const SEED_RANGE = 2n ** 31n;

/** Without a seed, the site takes the digits of the id. Only one too large for us to hold is reduced, which changes no draw. */
function seedOf({ id, settings }: Envelope): number {
  const given = settings?.seed ?? '';
  const digits = given === '' ? (/\d+/.exec(String(id ?? ''))?.[0] ?? '0') : String(given);
  if (!/^\d+$/.test(digits)) return NaN;
  // 10^31 is a multiple of the range, so earlier digits do not matter.
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : Number(BigInt(digits.slice(-31)) % SEED_RANGE);
}

/** The site asks only that names differ. One that is blank or too long for us is told apart by its seat. */
function usableName(name: string, seat: number): string {
  if (name.trim() !== '' && name.length <= MAX_NAME_LENGTH) return name;
  return `${name.trim().slice(0, MAX_NAME_LENGTH - 8)} #${String(seat + 1)}`.trim();
}

/** An imported game follows the site, and has none of the options that the record does not name. */
export function requestOf(envelope: Envelope): GameRequest {
  const title = listTitles().find(({ id }) => isSameTitle(id, envelope.title));
  const off = (title?.options ?? []).map(({ id }) => [id, false] as const);
  const idle = title && roomOf(title, 'record').idleOptions;
  const on = (envelope.settings?.optional_rules ?? [])
    .filter((id) => !idle?.includes(id))
    .map((id) => [id, true] as const);
  const seed = seedOf(envelope);
  return {
    title: title?.id ?? envelope.title,
    players: envelope.players.map(({ name }, seat) => usableName(name, seat)),
    options: Object.fromEntries([...off, ...on]),
    seed: Number.isNaN(seed) && !title?.shuffled ? 0 : seed,
    followSite: true,
  };
}

/** By seat, what the actions call each player. */
export const playerIdsOf = ({ players }: Envelope): string[] => players.map(({ id, name }) => String(id ?? name));

/** Why a record may go another way here than it did on the site. */
export function likelyCause({ id, settings }: Envelope, game: Game): Problem | undefined {
  if (titleOf(game).shuffled && (settings?.seed ?? '') === '' && (id ?? '') === '') return problem('no-seed');
  return settings?.pin ? problem('pinned') : undefined;
}

/** Where a record says that it is finished, how its moves fail to bear that out. */
export function otherEnd(envelope: Envelope, game: Game): Problem | undefined {
  if (envelope.status !== 'finished') return undefined;
  if (!game.ending) return problem('stops-early');
  const result = new Map(Object.entries(envelope.result));
  for (const [seat, id] of playerIdsOf(envelope).entries()) {
    const { name } = must(envelope.players[seat]);
    const [stated, total] = [result.get(id) ?? result.get(name), worth(game, seat)];
    if (stated !== undefined && stated !== total)
      return problem('other-result', { who: must(game.setup.players[seat]), stated, total });
  }
  return undefined;
}
