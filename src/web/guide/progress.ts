import { stored, usePreference } from '../../ui/preference.ts';

/** By address, how much of each exercise has been achieved at best: 1 is all of it. */
export type Progress = Readonly<Record<string, number>>;

function read(text = '{}'): Progress {
  try {
    const entries = Object.entries(JSON.parse(text) as object);
    return Object.fromEntries(entries.filter((entry): entry is [string, number] => typeof entry[1] === 'number'));
  } catch {
    return {};
  }
}

const progress = stored('learned', read, (value) => JSON.stringify(value));

export function recordProgress(address: string, score: number): void {
  const before = progress.get();
  progress.set({ ...before, [address]: Math.max(score, before[address] ?? 0) });
}

export const useProgress = (): Progress => usePreference(progress)[0];
