/** Running text in which the glossary's terms explain themselves. Not for the inside of a button, link or label. */
export function Terms({ children }: { children: string }) {
  return <>{children}</>;
}
