import { atom } from 'nanostores';
import type { Me } from '../../../protocol/index.ts';

/** The recovery code that has just been made. The server keeps only its hash, and the browser nothing. */
export const freshCode = atom<{ readonly owner: string; readonly code: string } | undefined>(undefined);

/** Passes a reply on. */
export function showCode<Reply extends { me: Me; recoveryCode: string }>(reply: Reply): Reply {
  freshCode.set({ owner: reply.me.id, code: reply.recoveryCode });
  return reply;
}
