import { useLayoutEffect } from 'preact/hooks';
import { announce } from '../../games/snake/play/hud.ts';

/** Has a screen reader say this, as its card appears. */
export function useAnnouncement(text: string): void {
  useLayoutEffect(() => {
    announce(text);
    return () => announce('');
  }, [text]);
}
