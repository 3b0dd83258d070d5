import { useState } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import type { Save } from '../../records/index.ts';
import { admitGame, storeGame } from '../local/admit.ts';
import type { Refused } from './read-file.ts';

export type Arrival = { readonly file: File } & (
  { readonly address: string } | (Refused & { readonly unstored?: Save })
);

/** A file on its own goes straight to the table. Several are stored, and listed with what became of each. */
export function useImports() {
  const t = useTranslations();
  const navigate = useNavigate();
  const [arrivals, setArrivals] = useState<readonly Arrival[]>([]);
  const [total, setTotal] = useState(0);
  const open = (save: Save) => void navigate(admitGame(save));

  async function read(file: File, lenient: boolean): Promise<Save | Refused> {
    try {
      return await (await import('./read-file.ts')).readGameFile(file, lenient, t);
    } catch (error) {
      console.error(error);
      return { cause: t('exchange.in.unreadable') };
    }
  }

  async function place(file: File, game: Save | Refused, alone: boolean): Promise<Arrival | undefined> {
    if ('cause' in game) return { file, ...game };
    if (alone) {
      open(game);
      return undefined;
    }
    const address = await storeGame(game).catch(() => undefined);
    return address === undefined ? { file, cause: t('exchange.in.notStored'), unstored: game } : { file, address };
  }

  async function take(files: readonly File[]): Promise<void> {
    setArrivals([]);
    setTotal(files.length);
    for (const file of files) {
      const arrival = await place(file, await read(file, false), files.length === 1);
      if (arrival) setArrivals((earlier) => [...earlier, arrival]);
    }
  }

  /** Takes a refused file after all: the part of it that is given, or else as leniently as the site. */
  async function retake({ file }: Arrival, part?: Save): Promise<void> {
    const arrival = await place(file, part ?? (await read(file, true)), total === 1);
    if (arrival) setArrivals((earlier) => earlier.map((other) => (other.file === file ? arrival : other)));
  }

  return { arrivals, total, take, retake, open };
}
