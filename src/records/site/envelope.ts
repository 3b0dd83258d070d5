import { listTitles, MAX_NAME_LENGTH, type GameRequest } from '../../engine/index.ts';
import type { Envelope } from './schema.ts';

/** The site's generator works modulo this. */
const SEED_RANGE = 2n ** 31n;

/** F1.5. Only a seed too large for us to hold is reduced, which changes no draw. */
function seedOf({ id, settings }: Envelope): number {
  const given = settings?.seed ?? '';
  const digits = given === '' ? (/\d+/.exec(String(id ?? ''))?.[0] ?? '0') : String(given);
  if (!/^\d+$/.test(digits)) return NaN;
  // 10^31 is a multiple of the range, so earlier digits do not matter.
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : Number(BigInt(digits.slice(-31)) % SEED_RANGE);
}

/** F1.3: the site asks only that names differ. One that is blank or too long for us is told apart by its seat. */
function usableName(name: string, seat: number): string {
  if (name.trim() !== '' && name.length <= MAX_NAME_LENGTH) return name;
  return `${name.trim().slice(0, MAX_NAME_LENGTH - 8)} #${String(seat + 1)}`.trim();
}

const plainly = (title: string): string => title.toLowerCase().replace(/[\s_-]/g, '');

/** F1: an imported game follows the site, and has none of the options that the record does not name. */
export function requestOf(envelope: Envelope): GameRequest {
  const title = listTitles().find(({ id }) => plainly(id) === plainly(envelope.title));
  const off = (title?.options ?? []).map(({ id }) => [id, false] as const);
  const on = (envelope.settings?.optional_rules ?? []).map((id) => [id, true] as const);
  const seed = seedOf(envelope);
  return {
    title: title?.id ?? envelope.title,
    players: envelope.players.map(({ name }, seat) => usableName(name, seat)),
    options: Object.fromEntries([...off, ...on]),
    seed: Number.isNaN(seed) && !title?.shuffled ? 0 : seed,
    followSite: true,
  };
}

/** F1.3: by seat, what the actions call each player. */
export const playerIdsOf = ({ players }: Envelope): string[] => players.map(({ id, name }) => String(id ?? name));
