import { lazy, Suspense } from 'react';

const Plain = ({ children }: { children: string }) => children;

// A page whose glossary cannot be fetched is still worth reading.
const Marked = lazy(() =>
  import('./Marked.tsx').then(
    (module) => ({ default: module.Marked }),
    () => ({ default: Plain }),
  ),
);

/** Running text in which the glossary's terms explain themselves. Not for the inside of a button, link or label. */
export function Terms({ children }: { children: string }) {
  return (
    <Suspense fallback={children}>
      <Marked>{children}</Marked>
    </Suspense>
  );
}
