import * as z from 'zod';
import { line, nothing } from './fields.ts';
import { address, bearer, givenPassword, me, password, recoveryCode, signedIn } from './people.ts';

const aboutMe = z.object({ me });
const token = z.string().max(100);

export const recoveryRoutes = {
  recover: {
    summary: 'Set a new password with a recovery code or a one-time link’s token, and end every other session',
    body: z.union([
      z.object({ username: line(100), code: line(100), password, bearer }),
      z.object({ token, password, bearer }),
    ]),
    reply: signedIn.extend({ recoveryCode }),
  },
  renewRecoveryCode: {
    summary: 'Make a recovery code, in place of any earlier one',
    body: z.object({ password: givenPassword }),
    reply: z.object({ me, recoveryCode }),
  },
  askForReset: {
    summary: 'Mail a one-time link to each account that has this address. The answer is the same if none has',
    body: z.object({ address }),
    reply: nothing,
  },
  setAddress: {
    summary: 'Mail a link to an address, which becomes mine once the link is followed',
    body: z.object({ address, password: givenPassword }),
    reply: aboutMe,
  },
  confirmAddress: { summary: 'Confirm an address with its link’s token', body: z.object({ token }), reply: nothing },
  dropAddress: { summary: 'Remove my address, confirmed or not', reply: aboutMe },
  wantMail: {
    summary: 'Choose whether I am told of my turn by mail',
    body: z.object({ notices: z.boolean() }),
    reply: aboutMe,
  },
  unsubscribe: {
    summary: 'Stop notices by mail, with the token that each of them carries',
    body: z.object({ token }),
    reply: nothing,
  },
} as const;
