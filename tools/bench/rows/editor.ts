import { GAME, type Phone } from '../lab.ts';
import type { Group } from '../row.ts';

const ROWS_DRAWN = 4;

export const editor: Group = async function* (lab) {
  for (const side of [10, 64]) {
    const { value } = await lab.medians({ value: () => lab.withPhone({}, (phone) => wallMs(phone, side)) });
    yield { measure: `drawing a wall in the editor on ${side}x${side}`, value, unit: ' ms' };
  }
};

/** The main thread's time for each cell of a few strokes, with its check, its saving and its picture. */
async function wallMs({ open, page, metric }: Phone, side: number): Promise<number> {
  await open(GAME);
  await page.goto(`${GAME}#/editor`);
  for (const name of ['Columns', 'Rows']) await page.getByRole('slider', { name }).fill(String(side));
  const canvas = page.locator('.drawing canvas');
  await canvas.scrollIntoViewIfNeeded();
  const { x, y, width } = (await canvas.boundingBox())!;
  const cellPx = width / side;
  const startS = await metric('TaskDuration');
  for (let row = 0; row < ROWS_DRAWN; row++) {
    await page.mouse.move(x + cellPx / 2, y + (row + 0.5) * cellPx);
    await page.mouse.down();
    await page.mouse.move(x + width - cellPx / 2, y + (row + 0.5) * cellPx, { steps: side - 1 });
    await page.mouse.up();
  }
  return (1000 * ((await metric('TaskDuration')) - startS)) / (ROWS_DRAWN * side);
}
