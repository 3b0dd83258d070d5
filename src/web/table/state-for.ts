import { useState } from 'react';

/** State that belongs to one occasion, such as a position, and is gone when that changes. */
export function useStateFor<Value>(
  occasion: unknown,
  first?: Value,
): [Value | undefined, (value: Value | undefined) => void] {
  const [held, hold] = useState({ occasion, value: first });
  const stale = held.occasion !== occasion;
  if (stale) hold({ occasion, value: undefined });
  return [stale ? undefined : held.value, (value) => hold({ occasion, value })];
}
