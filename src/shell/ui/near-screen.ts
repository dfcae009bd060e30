import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Near is in sight, or about to be. It observes one element. */
export const whenNearScreen = (tell: (isNear: boolean) => unknown) =>
  new IntersectionObserver((changes) => tell(changes.at(-1)!.isIntersecting), { scrollMargin: '300px' });

/** A ref, and whether its element is near, so that a long list draws only those. */
export function useNearScreen<T extends Element>() {
  const element = useRef<T>(null);
  const [isNear, setIsNear] = useState(false);
  useLayoutEffect(() => {
    const observer = whenNearScreen(setIsNear);
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return [element, isNear] as const;
}
