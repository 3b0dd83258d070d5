import { hash, verify } from '@node-rs/argon2';
import { newToken } from '../secrets.ts';
import { Queues } from '../queues.ts';

/** Argon2id, the library's default, with 19 MiB and two passes. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** One at a time, so that a flood of guesses takes neither all memory nor all cores. */
const queue = new Queues(64);
let decoy: Promise<string> | undefined;

/** The same letters can be typed in several ways. */
const normal = (password: string): string => password.normalize('NFKC');

export const hashPassword = (password: string): Promise<string> => queue.run('', () => hash(normal(password), COST));

/** It takes as long without a hash as with one, so the time does not tell which usernames exist. */
export async function isPassword(password: string, kept: string | null | undefined): Promise<boolean> {
  const against = kept ?? (await (decoy ??= hash(newToken(), COST)));
  return queue.run('', () => verify(against, normal(password)));
}
