import { useEffect } from 'react';
import { useLocation } from 'react-router';

/** Takes the eye and the keyboard to the part of the page that the address names, or else to its top. */
export function useArrival(id: string | undefined): void {
  const { key } = useLocation();
  useEffect(() => {
    const target = id === undefined ? null : document.getElementById(id);
    if (!target) {
      scrollTo(0, 0);
      return;
    }
    target.scrollIntoView();
    target.focus({ preventScroll: true });
  }, [id, key]);
}
