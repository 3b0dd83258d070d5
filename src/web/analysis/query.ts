import { useSearchParams } from 'react-router';

/** What is chosen on the page is kept in its address, so that coming back from the table finds it again. */
export function useQuery() {
  const [query, setQuery] = useSearchParams();
  return {
    text: (name: string) => query.get(name) ?? undefined,
    /** A whole number from 0 to `max`, or nothing where the address holds anything else. */
    number(name: string, max: number): number | undefined {
      const text = query.get(name) ?? '';
      return /^\d+$/.test(text) && Number(text) <= max ? Number(text) : undefined;
    },
    set(changes: Readonly<Record<string, string | number | undefined>>): void {
      const next = new URLSearchParams(query);
      for (const [name, value] of Object.entries(changes)) {
        if (value === undefined) next.delete(name);
        else next.set(name, String(value));
      }
      setQuery(next, { replace: true, preventScrollReset: true, flushSync: true });
    },
  };
}
