import { awaitSeal, solutionOf } from './support/puzzles.ts';
import { expect, test } from './support/test.ts';

const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' };
const STROKES = { up: [0, -60], down: [0, 60], left: [-60, 0], right: [60, 0] };
const PAD_BUTTONS = { up: 12, down: 13, left: 14, right: 15 };
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const note = (page) => page.locator('.puzzle-controls p');
const sealsOf = async (player) =>
  Object.fromEntries(
    (await player.stored())
      .filter(([[table]]) => table === 'puzzleSeal')
      .map(([[, key], seal]) => [key, seal]),
  );

test('each press is one move, from any device, and par earns gold', async ({ player, page }) => {
  const moves = await solutionOf(5);
  await player.open('#/puzzle/5');
  expect(await player.state()).toMatchObject({ game: 'puzzle', step: 0, par: moves.length });
  const devices = [
    (way) => player.press(way),
    (way) => player.button(capital(way)).tap(),
    (way) => player.swipe([195, 300], STROKES[way]),
    (way) => player.padPress(PAD_BUTTONS[way]),
  ];
  for (const [made, way] of moves.entries()) {
    await devices[made % devices.length](way);
    expect((await player.state()).step).toBe(made + 1);
  }
  await awaitSeal(player);
  await expect(page.getByRole('heading', { name: 'Gold seal!' })).toBeVisible();
  expect(Object.values(await sealsOf(player))).toMatchObject([{ isGold: true, par: moves.length }]);

  await player.button('Watch replay').tap();
  await page.getByRole('slider').waitFor();
  await player.button('Take over').tap();
  await expect(note(page)).toContainText('Practice earns no seal');
  await player.visit('#/puzzle/5');
  await expect(page.locator('#status')).toContainText('5.');
  await player.press(...moves);
  await awaitSeal(player);
  await player.button('Next').tap();
  await expect(page).toHaveURL(/#\/puzzle\/6$/);
});

test('a refused move costs nothing, and all history outlasts a reload', async ({ player }) => {
  const moves = await solutionOf(14);
  await player.open('#/puzzle/14');
  const start = await player.state();
  await player.press(OPPOSITE[start.snakes[0].heading], 'down');
  expect(await player.state()).toEqual(start);

  const states = [];
  for (const way of moves.slice(0, 3)) states.push((await player.press(way), await player.state()));
  await player.press('KeyR', moves[0]);
  await player.button('Undo').tap();
  await player.stored();
  await player.open('');
  expect(await player.state()).toMatchObject({ step: 0, snakes: start.snakes });
  await player.press('KeyZ');
  expect(await player.state()).toEqual(states[2]);
  await player.press('KeyZ');
  expect(await player.state()).toEqual(states[1]);
  await player.press('KeyY', 'KeyY', 'KeyY');
  expect(await player.state()).toEqual(states[0]);
  await expect(player.button('Redo')).toBeDisabled();
});

test('once the picture has caught up, no more frames are drawn', async ({ player, page }) => {
  const moves = await solutionOf(14);
  await player.open('#/puzzle/14');
  await player.press('down', ...moves.slice(0, -1));
  await player.wait(2500);
  await page.evaluate(() => {
    window.frames_ = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (tick) => (window.frames_++, request(tick));
  });
  await player.wait(500);
  expect(await page.evaluate(() => window.frames_)).toBe(0);
});

test('hints lead to par, and gold waits for the next day', async ({ player, page }) => {
  await player.open('#/puzzle/2');
  const { par } = await player.state();
  for (let move = 0; move < par; move++) {
    await player.button('Hint').tap();
    await expect(note(page)).toContainText('Hint: move');
    await player.press(/move (\w+)/.exec(await note(page).textContent())[1]);
  }
  await awaitSeal(player);
  await expect(page.locator('.solved')).toContainText('with a hint');

  for (const [time, isGold] of [
    ['2027-03-01T23:00:00', false],
    ['2027-03-02T01:00:00', true],
  ]) {
    await page.clock.setSystemTime(time);
    await player.reload();
    await player.stored();
    await player.press(...(await solutionOf(2)));
    await awaitSeal(player);
    expect(Object.values(await sealsOf(player))).toMatchObject([{ isGold }]);
  }
});

test('the daily puzzle keeps a streak, and its shared result gives away no move', async ({
  player,
  page,
}) => {
  for (const [today, date, streak] of [
    ['2027-03-01', '2027-03-01', 1],
    ['2027-03-02', '2027-02-28', 1],
    ['2027-03-02', '2027-03-02', 2],
  ]) {
    await page.clock.setSystemTime(`${today}T12:00:00`);
    await player.open(`#/puzzle/${date}`);
    await player.press(...(await solutionOf(date)));
    await awaitSeal(player);
    await expect(page.locator('.figures div', { hasText: 'Streak' }).locator('dd')).toHaveText(
      String(streak),
    );
  }
  expect(await player.sharedLink()).toBe('#/puzzle/2027-03-02');
});

test('a puzzle that does not exist is refused with its cause', async ({ player, page }) => {
  const causes = {
    81: 'from 1 to 80',
    '2027-03-09': 'is in the future',
    '2026-11-01': 'first daily puzzle',
    '2027-02-30': 'no such date',
  };
  for (const [name, cause] of Object.entries(causes)) {
    await player.visit(`#/puzzle/${name}`);
    await expect(page.getByText(cause)).toBeVisible();
  }
});
