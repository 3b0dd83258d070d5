import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** Without the letters that are misread, since ids and invitations are sometimes copied by hand. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

const ID_LENGTH = 12;

/** Five bits a letter. */
const spell = (bytes: Buffer): string => Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');

export const newId = (length = ID_LENGTH): string => spell(randomBytes(length));

/** Like a new id, but always the same for the same text. */
export const idFor = (text: string): string => spell(hash('sha256', text, 'buffer').subarray(0, ID_LENGTH));

export const newInvitation = (): string => newId(20);

export const newToken = (): string => randomBytes(32).toString('base64url');

/** A token is too random to be guessed, so a fast hash keeps it safe in the database. */
export const digest = (text: string): string => hash('sha256', text, 'base64url');

export const sameSecret = (given: string, kept: string): boolean =>
  timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(kept)));
