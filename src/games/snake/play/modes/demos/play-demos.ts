/** One loop for every moving picture on the page. */
import { createEasel } from '../../../../../platform/easel.ts';
import { createLoop } from '../../../../../platform/loop.ts';
import type { Demo } from '../../../modifiers/demo.ts';
import type { ModifierName } from '../../../modifiers/table.ts';
import { loadModifiers } from '../../../rules/modifiers.ts';
import type { Look } from '../../../view/look.ts';
import { DemoPicture } from './demo-picture.ts';

const DEMOS = import.meta.glob<Demo>('../../../modifiers/*/demo.ts', { eager: true, import: 'demo' });

/** Pictures that a frame has no time for go first in the next, so that scrolling stays smooth. */
const FRAME_BUDGET_MS = 5;
/** At most 30 times a second. */
const REDRAW_MS = 30;

/** How to draw each picture that is on screen, and the time since it was drawn. Longest waiting first. */
const onScreen = new Map<(elapsedMs: number) => void, number>();

const loop = createLoop((elapsedMs) => {
  if (document.hidden) return false;
  const endMs = performance.now() + FRAME_BUDGET_MS;
  for (const [draw, waitedMs] of Array.from(onScreen)) {
    const isDue = waitedMs + elapsedMs >= REDRAW_MS && performance.now() < endMs;
    if (isDue) {
      onScreen.delete(draw);
      draw(waitedMs + elapsedMs);
    }
    onScreen.set(draw, isDue ? 0 : waitedMs + elapsedMs);
  }
  return onScreen.size > 0;
});
document.addEventListener('visibilitychange', loop.wake);

const sharedEasel = createEasel();

/** Plays a modifier's demo over `holder` whenever that is on screen, until `stopped`. */
export async function playDemo(name: ModifierName, look: Look, holder: Element, stopped: AbortSignal) {
  const [easel] = await Promise.all([sharedEasel, loadModifiers([name])]);
  if (stopped.aborted) return;
  const demo = DEMOS[`../../../modifiers/${name}/demo.ts`]!;
  let picture: DemoPicture | undefined;
  let widthCssPx = 0;
  function draw(elapsedMs: number): void {
    const isNew = !picture;
    picture ??= new DemoPicture(name, demo, look, holder, widthCssPx);
    picture.draw(easel, isNew ? 0 : elapsedMs);
  }
  const observer = new IntersectionObserver((entries) => {
    const { isIntersecting, boundingClientRect } = entries.at(-1)!;
    widthCssPx = boundingClientRect.width;
    if (isIntersecting) onScreen.set(draw, 0);
    else onScreen.delete(draw);
    loop.wake();
  });
  observer.observe(holder);
  stopped.addEventListener('abort', () => {
    observer.disconnect();
    onScreen.delete(draw);
    picture?.destroy();
  });
}
