import { describe, expect, test } from 'vitest';
import { FLOOR, VIEW } from '../../../../src/games/brawler/rules/state.ts';
import { beginBrawl } from '../../../../src/games/brawler/stages/begin.ts';
import { Camera } from '../../../../src/games/brawler/view/camera.ts';
import { arena, run } from '../support/arena.ts';

const NO_THUMBS = { left: 0, right: 0 };
const DESKTOP = { width: 1280, height: 720, thumbs: NO_THUMBS };
const UPRIGHT = { width: 390, height: 400, thumbs: NO_THUMBS };
const SIDEWAYS = { width: 844, height: 390, thumbs: { left: 132, right: 168 } };
const SMALL_SIDEWAYS = { width: 568, height: 320, thumbs: { left: 128, right: 160 } };

/** Runs from wall to wall of a locked view, and gives where the hero was shown on each tick. */
function runAbout(screen) {
  const { brawl, hero, add } = arena();
  add(400, 250);
  brawl.camera.locked = true;
  const camera = new Camera(brawl, screen);
  const shown = [1, -1].flatMap((x) =>
    Array.from({ length: 240 }, () => {
      run(brawl, 1, { x, runs: true });
      camera.tick();
      return { ...camera.onScreen(hero), left: camera.left };
    }),
  );
  return { shown, camera };
}

test('a desktop shows the rules’ view, and nothing else', () => {
  const { shown, camera } = runAbout(DESKTOP);
  expect(camera).toMatchObject({ ...VIEW, top: 0 });
  expect(shown.filter(({ left }) => left !== 0)).toEqual([]);
});

describe.each([
  ['an upright phone', UPRIGHT],
  ['a phone on its side', SIDEWAYS],
  ['a small phone on its side', SMALL_SIDEWAYS],
])('%s', (_, screen) => {
  const { shown, camera } = runAbout(screen);

  test('keeps the hero in the picture and out from under the thumbs, even at a wall', () => {
    const xs = shown.map(({ x }) => x);
    expect(Math.min(...xs)).toBeGreaterThan(screen.thumbs.left);
    expect(Math.max(...xs)).toBeLessThan(screen.width - screen.thumbs.right);
  });

  test('never jumps', () => {
    const steps = shown.slice(1).map(({ left }, before) => Math.abs(left - shown[before].left));
    expect(Math.max(...steps)).toBeGreaterThan(1);
    expect(Math.max(...steps)).toBeLessThan(12);
  });

  test('shows the whole depth of the floor, and a fighter who stands at the back of it', () => {
    expect(camera.top).toBeLessThan(FLOOR.top - 150);
    expect(camera.top + camera.height).toBeGreaterThan(FLOOR.bottom);
  });
});

test.each([
  ['human', true],
  ['bot', false],
])('an upright phone shows a %s partner at the far wall: %s', (partner, isShown) => {
  const brawl = beginBrawl({ stage: '1', hero: 'huang', difficulty: 'easy', seed: 1, partner });
  const [first, second] = brawl.heroes;
  [first.x, second.x] = [20, VIEW.width - 20];
  const camera = new Camera(brawl, UPRIGHT);
  expect(camera.onScreen(first).x).toBeGreaterThan(0);
  expect(camera.onScreen(second).x < UPRIGHT.width).toBe(isShown);
});
