import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** Without the letters that are misread, since ids and invitations are sometimes copied by hand. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** Five random bits a letter. */
export const newId = (length = 12): string =>
  Array.from(randomBytes(length), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');

export const newInvitation = (): string => newId(20);

export const newToken = (): string => randomBytes(32).toString('base64url');

/** A token is too random to be guessed, so a fast hash keeps it safe in the database. */
export const digest = (text: string): string => createHash('sha256').update(text).digest('base64url');

export const sameSecret = (given: string, kept: string): boolean =>
  timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(kept)));
