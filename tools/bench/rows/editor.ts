import { blankDraft } from '../../../src/games/snake/editor/draft/draft.ts';
import { writeBackup } from '../../../src/shell/backup/file.ts';
import { GAME, type Phone } from '../lab.ts';
import { type Group, figure } from '../row.ts';
import { importMs } from './backups.ts';

const ROWS_DRAWN = 4;

export const editor: Group = async function* (lab) {
  for (const side of [10, 64]) {
    const { value } = await lab.medians({ value: () => lab.withPhone({}, (phone) => wallMs(phone, side)) });
    yield { measure: `drawing a wall in the editor on ${side}x${side}`, value, unit: ' ms' };
  }
  for (const count of [5, 500]) {
    const file = await backupOfLevels(count);
    const { ms, mb } = await lab.withPhone({}, (phone) => openMyLevels(phone, file));
    yield {
      measure: `opening My levels with ${count} levels`,
      value: ms,
      unit: ' ms',
      detail: `${figure(mb)} MB of canvases`,
    };
  }
};

function backupOfLevels(count: number): Promise<string> {
  const levels = Array.from({ length: count }, (_, index) => [
    `level-${index}`,
    { at: index, draft: blankDraft(index) },
  ]);
  return writeBackup({ settings: { version: 1 }, tables: { level: Object.fromEntries(levels) } });
}

async function openMyLevels(phone: Phone, backup: string) {
  await importMs(phone, backup);
  return phone.page.evaluate(async () => {
    const startMs = performance.now();
    location.hash = '#/editor/levels';
    while (!document.querySelector('.level-card canvas')) await new Promise((resolve) => setTimeout(resolve));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const canvases = [...document.querySelectorAll<HTMLCanvasElement>('.level-card canvas')];
    const bytes = canvases.reduce((sum, { width, height }) => sum + 4 * width * height, 0);
    return { ms: performance.now() - startMs, mb: bytes / 1e6 };
  });
}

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
