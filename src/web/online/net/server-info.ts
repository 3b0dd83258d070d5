import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect } from 'react';
import type { ReplyOf } from '../../../protocol/index.ts';
import { call, insist } from './api.ts';

type Info = ReplyOf<'info'>;

const info = atom<Info | undefined>(undefined);
let asking: Promise<void> | undefined;

export function useServerInfo(): Info | undefined {
  useEffect(() => {
    asking ??= insist(() => call('info', {})).then((reply) => info.set(reply), console.error);
  }, []);
  return useStore(info);
}

/** The address at which others reach a page of the app. A host who browses `localhost` must not hand that out. */
export const usePublicUrl = (path: string): string => (useServerInfo()?.publicUrl ?? location.origin) + path;
