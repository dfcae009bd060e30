import { MODIFIER_NAMES, loadModifiers } from '../../../src/games/snake/rules/modifiers.ts';
import type { RunState } from '../../../src/games/snake/run/run.ts';
import { linkOf, readChoice } from '../../../src/games/snake/setups/choice.ts';
import { writeRunCode } from '../../../src/games/snake/storage/run-code.ts';
import { pagesOf, summaryOf } from '../../../src/games/snake/storage/stored-run.ts';
import { writeBackup } from '../../../src/shell/backup/file.ts';
import { keyOf } from '../../../src/shell/saves/saved-games.ts';
import { GAME, type Phone } from '../lab.ts';
import type { Group } from '../row.ts';
import { touringRun } from '../tour.ts';

const CLASSIC = 'preset=classic&size=32x36';
/** With `peaceful`, so that the run lasts, and the modifiers that do most at every step. */
const MIX = 'preset=classic&size=64x64&mods=flying,magnet,poison,shield,hedge,veil,burst,peaceful';
const RUNS = [
  ['1,000 steps', CLASSIC, 1000],
  ['100,000 steps', CLASSIC, 100_000],
  ['100,000 steps with eight modifiers', MIX, 100_000],
] as const;
const LONGEST_SHARED_STEPS = 5_000_000;

export const storage: Group = async function* (lab) {
  await loadModifiers(MODIFIER_NAMES);
  for (const [run, options, steps] of RUNS) {
    const state = touringRun(options, steps);
    const hash = `#/watch/${await writeRunCode(state)}`;
    const timed = (measure: (phone: Phone) => Promise<number>) => () =>
      lab.withPhone({ frames: 'held' }, measure);
    const watching = (measure: (phone: Phone) => Promise<number>) =>
      timed(async (phone) => (await phone.open(GAME + hash), measure(phone)));
    const ms = await lab.medians({
      'opening a saved run': timed((phone) => openSaved(phone, state, options)),
      'opening a shared run': timed(
        async (phone) => (await phone.open(GAME), openMs(phone, hash, 'playing')),
      ),
      'the slowest seek in a replay': watching(slowestSeekMs),
      'sharing a run': watching(shareMs),
    });
    for (const [name, value] of Object.entries(ms)) {
      yield {
        measure: `${name} of ${run}`,
        target: name.includes('saved') ? 100 : undefined,
        value,
        unit: ' ms',
      };
    }
  }
  const longest = `#/watch/${await writeRunCode(touringRun('size=256x256', LONGEST_SHARED_STEPS))}`;
  const value = await lab.withPhone(
    { frames: 'held' },
    async (phone) => (await phone.open(GAME + longest), slowestSeekMs(phone)),
  );
  yield { measure: 'the slowest seek in a replay of 5 million steps', target: 50, value, unit: ' ms' };
};

async function openSaved(phone: Phone, state: RunState, options: string): Promise<number> {
  const save = {
    id: 'run',
    writer: 'bench',
    version: { bench: 1 },
    kind: 'run',
    link: linkOf(readChoice(options)),
    at: 0,
    state: { ...summaryOf(state), begunOn: '2027-01-01' },
    pages: pagesOf(state.record),
  };
  await phone.open(GAME);
  await phone.page.goto(`${GAME}#/open`);
  await phone.page
    .getByRole('textbox')
    .fill(await writeBackup({ settings: { version: 1 }, tables: { game: { [keyOf(save)]: save } } }));
  await phone.page.getByRole('button', { name: 'Open' }).dispatchEvent('click');
  await phone.page.getByRole('heading', { name: 'Records' }).waitFor();
  return openMs(phone, save.link, 'paused');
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

/** The slowest of 40 jumps, each with its frame. */
function slowestSeekMs({ page }: Phone): Promise<number> {
  return page.getByRole('slider').evaluate((slider: HTMLInputElement) => {
    const times = Array.from({ length: 40 }, (_, jump) => {
      const startMs = performance.now();
      slider.valueAsNumber = Math.floor((((jump + 1) * 0.618) % 1) * Number(slider.max));
      slider.dispatchEvent(new Event('input'));
      probe.pass(1, 16);
      return performance.now() - startMs;
    });
    return Math.max(...times);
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
