import { useState } from 'react';

/** State that belongs to one occasion, such as a position, and is gone when that changes. */
export function useStateFor<Value>(occasion: unknown): [Value | undefined, (value: Value | undefined) => void] {
  const [held, hold] = useState<{ occasion: unknown; value: Value | undefined }>();
  if (held && held.occasion !== occasion) hold(undefined);
  return [held && held.occasion === occasion ? held.value : undefined, (value) => hold({ occasion, value })];
}
