import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A ref, and whether its element is in sight or about to be, so that a long list draws only those. */
export function useNearScreen<T extends Element>() {
  const element = useRef<T>(null);
  const [isNear, setIsNear] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((changes) => setIsNear(changes.at(-1)!.isIntersecting), {
      scrollMargin: '300px',
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return [element, isNear] as const;
}
