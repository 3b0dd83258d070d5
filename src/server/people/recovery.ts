import type { BodyOf } from '../../protocol/index.ts';
import { lookOf } from '../../protocol/names.ts';
import { RequestError } from '../errors.ts';
import { dropAddress } from '../mail/addresses.ts';
import { digest, newId } from '../secrets.ts';
import type { Sql } from '../storage/schema.ts';
import { hashPassword } from './passwords.ts';
import { spendTicket, voidTickets } from './tickets.ts';

/** 100 bits, which no guessing finds, so a fast hash keeps it safe. */
const CODE_LENGTH = 20;

/** A code is copied by hand, so case, spacing and the letters that look like digits do not matter. */
const hashOf = (code: string): string =>
  digest(
    code
      .toLowerCase()
      .replace(/[^a-z\d]/g, '')
      .replace(/[il]/g, '1')
      .replaceAll('o', '0'),
  );

/** Voids the earlier one. */
export async function makeRecoveryCode(sql: Sql, person: string): Promise<string> {
  const code = newId(CODE_LENGTH).replace(/.{4}(?=.)/g, '$&-');
  await sql
    .updateTable('people')
    .set({ recovery_hash: hashOf(code) })
    .where('id', '=', person)
    .execute();
  return code;
}

async function spendCode(sql: Sql, username: string, code: string): Promise<string> {
  const owner = await sql
    .updateTable('people')
    .set({ recovery_hash: null })
    .where((eb) => eb.and({ username_key: lookOf(username), recovery_hash: hashOf(code) }))
    .returning('id')
    .executeTakeFirst();
  if (!owner) throw new RequestError('wrong-code');
  return owner.id;
}

/** Whoever needs the operator's link cannot read the account's mail, and somebody else may. */
async function spendLink(sql: Sql, token: string, now: number): Promise<string> {
  const { person_id: person, address: sentTo } = await spendTicket(sql, 'reset', token, now);
  if (sentTo === null) await dropAddress(sql, person);
  return person;
}

/** Sets a new password, and closes every way in that there was before, since somebody else may have it. */
export async function recoverAccount(sql: Sql, proof: BodyOf<'recover'>, now: number) {
  const password_hash = await hashPassword(proof.password);
  return sql.transaction().execute(async (within) => {
    const person =
      'token' in proof
        ? await spendLink(within, proof.token, now)
        : await spendCode(within, proof.username, proof.code);
    await within.updateTable('people').set({ password_hash, link_hash: null }).where('id', '=', person).execute();
    await within.deleteFrom('sessions').where('person_id', '=', person).execute();
    await within.deleteFrom('channels').where('person_id', '=', person).where('kind', '=', 'push').execute();
    await voidTickets(within, person);
    return { person, recoveryCode: await makeRecoveryCode(within, person) };
  });
}
