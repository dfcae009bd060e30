/** What it means for each game to draw and take input. Neither setup can end by itself. */
import { expect } from 'vitest';

const snake = {
  name: 'Snake',
  link: '#/snake?mods=wrap,peaceful',

  async draws(visitor) {
    const { phase, width, height, snakes, foods } = await visitor.state();
    expect(phase).toBe('ready');
    const paintedShare = async ([x, y]) =>
      (await visitor.paintIn({ x: x / width, y: y / height, width: 1 / width, height: 1 / height })).share;
    await expect.poll(() => paintedShare(snakes[0].cells[1])).toBeGreaterThan(0.5);
    await expect.poll(() => paintedShare(foods[0])).toBeGreaterThan(0.25);
    await expect.poll(() => paintedShare([1, 1])).toBe(0);
  },

  async takesInput(visitor) {
    await visitor.driver.press('ArrowUp');
    await visitor.reaches({ phase: 'playing', snakes: [{ heading: 'up' }] });
    await visitor.driver.press('ArrowLeft');
    await visitor.reaches({ snakes: [{ heading: 'left' }] });
  },

  clock: 'step',
};

const hero = async (visitor) => (await visitor.state()).fighters[0];

const brawler = {
  name: 'Old General',
  link: '#/brawler?stage=1&still=on',

  async draws(visitor) {
    await expect
      .poll(() => visitor.paintIn())
      .toSatisfy(({ share, colours }) => share > 0.5 && colours > 500);
  },

  async takesInput(visitor) {
    const { x } = await hero(visitor);
    await visitor.driver.press('ArrowLeft');
    await expect.poll(async () => (await hero(visitor)).x).toBeLessThan(x);
    expect(await hero(visitor)).toMatchObject({ facing: 'left' });
  },

  clock: 'tick',
};

export const GAMES = [snake, brawler];
