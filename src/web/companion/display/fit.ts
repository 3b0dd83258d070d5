import { useLayoutEffect, useRef } from 'react';

/** In hundredths of the screen's height. */
const [LARGEST, SMALLEST, STEP] = [3.4, 1, 0.1];

/** The ref of an element whose letters are as large as they can be while all of it stays on the screen. */
export function useFitted() {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const fit = () => {
      for (let size = LARGEST; size >= SMALLEST; size -= STEP) {
        element.style.fontSize = `${size}vh`;
        if (element.scrollHeight <= element.clientHeight && element.scrollWidth <= element.clientWidth) return;
      }
    };
    fit();
    void document.fonts.ready.then(fit);
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  });
  return ref;
}
