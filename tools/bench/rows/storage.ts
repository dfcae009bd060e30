import type { RunState } from '../../../src/games/snake/run/run.ts';
import { writeRunCode } from '../../../src/games/snake/storage/run-code.ts';
import { storedRunOf } from '../../../src/games/snake/storage/stored-run.ts';
import { writeBackup } from '../../../src/shell/backup/file.ts';
import { GAME, type Phone } from '../lab.ts';
import type { Group } from '../row.ts';
import { touringRun } from '../tour.ts';

const OPTIONS = 'preset=classic&size=32x36';

export const storage: Group = async function* (lab) {
  for (const steps of [1000, 100_000]) {
    const state = touringRun(OPTIONS, steps);
    const hash = `#/watch/${await writeRunCode(state)}`;
    const timed = (measure: (phone: Phone) => Promise<number>) => () =>
      lab.withPhone({ frames: 'held' }, measure);
    const watching = (measure: (phone: Phone) => Promise<number>) =>
      timed(async (phone) => (await phone.open(GAME + hash), measure(phone)));
    const ms = await lab.medians({
      'opening a saved run': timed((phone) => openSaved(phone, state)),
      'opening a shared run': timed(
        async (phone) => (await phone.open(GAME), openMs(phone, hash, 'playing')),
      ),
      'scrubbing a replay': watching(scrubMs),
      'sharing a run': watching(shareMs),
    });
    for (const [name, value] of Object.entries(ms)) {
      yield {
        measure: `${name} of ${steps.toLocaleString('en')} steps`,
        must: name.includes('saved') ? 100 : undefined,
        value,
        unit: ' ms',
      };
    }
  }
};

async function openSaved(phone: Phone, state: RunState): Promise<number> {
  const run = storedRunOf(state, `#/snake?${OPTIONS}`);
  await phone.open(GAME);
  await phone.page.goto(`${GAME}#/open`);
  await phone.page
    .getByRole('textbox')
    .fill(await writeBackup({ settings: { version: 1 }, tables: { unfinished: { [run.id]: run } } }));
  await phone.page.getByRole('button', { name: 'Open' }).dispatchEvent('click');
  await phone.page.getByRole('heading', { name: 'Records' }).waitFor();
  return openMs(phone, run.link, 'paused');
}

/** From following a link in the running app, to the game being drawn. */
async function openMs({ page }: Phone, hash: string, phase: string): Promise<number> {
  await page.waitForTimeout(500);
  return page.evaluate(
    async (link) => {
      const startMs = performance.now();
      location.hash = link.hash;
      while (papercoil.state()?.phase !== link.phase) await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - startMs;
    },
    { hash, phase },
  );
}

/** The mean of 40 jumps, each with its frame. */
function scrubMs({ page }: Phone): Promise<number> {
  return page.getByRole('slider').evaluate((slider: HTMLInputElement) => {
    const startMs = performance.now();
    for (let jump = 1; jump <= 40; jump++) {
      slider.valueAsNumber = Math.floor(((jump * 0.618) % 1) * Number(slider.max));
      slider.dispatchEvent(new Event('input'));
      probe.pass(1, 16);
    }
    return (performance.now() - startMs) / 40;
  });
}

async function shareMs({ page }: Phone): Promise<number> {
  await page.waitForTimeout(500);
  return page.getByRole('button', { name: 'Share' }).evaluate(async (button: HTMLElement) => {
    const startMs = performance.now();
    button.click();
    while (!document.querySelector('dialog input')) await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - startMs;
  });
}
