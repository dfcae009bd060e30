import { setupKey } from '../../../src/games/snake/rules/setup.ts';
import { storedRunOf } from '../../../src/games/snake/storage/stored-run.ts';
import { writeBackup } from '../../../src/shell/backup/file.ts';
import { GAME, type Phone } from '../lab.ts';
import { type Group, figure } from '../row.ts';
import { touringRun } from '../tour.ts';

const STEPS_A_RUN = 5000;

export const backups: Group = async function* (lab) {
  for (const runs of [5, 500]) {
    const file = await backupOf(runs);
    const ms = await lab.medians({
      importing: () => lab.withPhone({}, (phone) => importMs(phone, file)),
      exporting: () => lab.withPhone({}, async (phone) => (await importMs(phone, file), exportMs(phone))),
    });
    for (const [name, value] of Object.entries(ms))
      yield {
        measure: `${name} a backup of ${runs} bests`,
        value,
        unit: ' ms',
        detail: `${figure(file.length / 1000)} kB`,
      };
  }
};

function backupOf(runs: number): Promise<string> {
  const bests = Array.from({ length: runs }, (_, index) => {
    const options = `size=32x36&step=${100 + index}`;
    const run = storedRunOf(touringRun(options, STEPS_A_RUN, index), `#/snake?${options}`);
    return [setupKey(run.setup), { run, splitsMs: [] }] as const;
  });
  return writeBackup({ settings: { version: 1 }, tables: { best: Object.fromEntries(bests) } });
}

export async function importMs({ open, page }: Phone, file: string): Promise<number> {
  await open(GAME);
  await page.goto(`${GAME}#/backup`);
  return page.locator('[type=file]').evaluate(async (picker: HTMLInputElement, text) => {
    const picked = new DataTransfer();
    picked.items.add(new File([text], 'backup.txt'));
    picker.files = picked.files;
    const startMs = performance.now();
    picker.dispatchEvent(new Event('change'));
    while (!document.querySelector('.awards')) await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - startMs;
  }, file);
}

async function exportMs({ page }: Phone): Promise<number> {
  await page.goto(`${GAME}#/backup`);
  return page.getByRole('button', { name: 'Export' }).evaluate(async (button: HTMLElement) => {
    const startMs = performance.now();
    await new Promise((resolve) => {
      URL.createObjectURL = () => (resolve(undefined), '#');
      button.click();
    });
    return performance.now() - startMs;
  });
}
