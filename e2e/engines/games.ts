/** What it means for each game to draw, take input and resume. Neither setup can end by itself. */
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

  savesTable: 'save',
  clock: 'step',
  expectResumed: ({ paused, resumed }) => expect(resumed).toEqual(paused),
};

const hero = async (visitor) => (await visitor.state()).fighters[0];

const brawler = {
  name: 'Old General',
  link: '#/brawler?stage=yard&still=on',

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

  savesTable: 'brawlerSave',
  clock: 'tick',
  /** Back at the checkpoint, which in the yard is its start. */
  expectResumed({ first, resumed }) {
    expect(resumed.phase).toBe('paused');
    expect(resumed.fighters[0]).toMatchObject({ x: first.fighters[0].x, facing: 'right' });
  },
};

export const GAMES = [snake, brawler];
