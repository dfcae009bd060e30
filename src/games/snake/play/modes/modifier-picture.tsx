import { useEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../../../../shell/appearance.ts';
import { modifierLook } from '../../modifiers/looks.ts';
import type { ModifierName } from '../../modifiers/table.ts';
import type { Look } from '../../view/look.ts';
import { SIGN_UNITS, paintOnBoard } from '../../view/thumbnails.ts';
import { Picture } from '../picture.tsx';

/** The page is up, and answers, before any demo is fetched. */
const SETTLE_MS = 400;

/** A modifier's sign, which gives way to its demo if it `moves`. */
export function ModifierPicture({ name, look, moves }: { name: ModifierName; look: Look; moves: boolean }) {
  const holder = useRef<HTMLSpanElement>(null);
  const isMoving = moves && !reducedMotion.value;
  useEffect(() => {
    if (!isMoving) return undefined;
    const [element, stop] = [holder.current!, new AbortController()];
    const play = () =>
      import('./demos/play-demos.ts')
        .then(({ playDemo }) => playDemo(name, look, element, stop.signal))
        // The sign stays.
        .catch(console.warn);
    const timer = setTimeout(() => void play(), SETTLE_MS);
    return () => (clearTimeout(timer), stop.abort());
  }, [look, isMoving]);
  return (
    <span ref={holder} class="modifier-picture" aria-hidden="true">
      <Picture
        {...SIGN_UNITS}
        of={[look]}
        paint={(context) => paintOnBoard(context, look, modifierLook(name).sign(look.skin))}
      />
    </span>
  );
}
