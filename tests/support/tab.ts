/** A tab is its own copy of every module, on the storage of a device. */
import { vi } from 'vitest';
import { loadApp } from './app.ts';
import { complete, runStateOf } from './device.ts';

export async function openTab() {
  vi.resetModules();
  await loadApp();
  const modules = [
    await import('../../src/platform/database.ts'),
    await import('../../src/platform/storage.ts'),
    await import('../../src/shell/backup/backup.ts'),
    await import('../../src/shell/saves/finding.ts'),
    await import('../../src/shell/saves/saved-games.ts'),
    await import('../../src/shell/saves/saver.ts'),
    await import('../../src/games/snake/duel/saves.ts'),
    await import('../../src/games/snake/storage/stored-run.ts'),
    await import('../../src/games/snake/storage/records.ts'),
    await import('../../src/games/snake/storage/run-saver.ts'),
    await import('../../src/games/snake/rules/record.ts'),
    await import('../../src/games/snake/rules/step.ts'),
    await import('../../src/games/snake/rules/modifiers.ts'),
    await import('../../src/games/brawler/play/campaign.ts'),
  ];
  const tab = Object.assign({}, ...modules);
  await tab.loadModifiers(['peaceful']);
  return { ...tab, kinds: await tab.loadGameKinds() };
}

/** Each opens a new game, or a saved one, and gives its saver, a way to play on, and a way to count it. */
export const GAMES = {
  async run(tab, save, draw) {
    const state = save
      ? complete(await tab.restore({ ...save.state, pages: save.pages }))
      : runStateOf(0, { mods: ['peaceful'], seed: draw(1e9) });
    return {
      saver: new tab.RunSaver(state, '#/snake', undefined, save),
      play() {
        const turns = [draw(4)];
        tab.recordStep(state.record, turns);
        tab.step(state.game, turns);
      },
      count() {
        const kept = tab.storedRunOf(structuredClone(state), '#/snake');
        return (store) => tab.saveFinishedRun(store, kept, state.game);
      },
    };
  },

  async duel(tab, save, draw) {
    const standing = structuredClone(save?.state.standing) ?? {
      seed: draw(1e9),
      round: 0,
      wins: [0, 0],
      steps: 0,
      turns: [],
    };
    const snapshot = () => ({
      state: { rules: 'blockade', seats: ['human', 'human'], standing: structuredClone(standing) },
      pages: [],
    });
    return {
      saver: new tab.Saver(tab.duelKind, '#/duel', snapshot, save),
      play: () => standing.turns.push(tab.packTurn(standing.steps++, 0, draw(4))),
    };
  },

  async campaign(tab, save, draw) {
    const choice = {
      stage: '1',
      hero: 'sun',
      difficulty: 'easy',
      seed: save?.state.seed ?? draw(1e9),
      still: true,
    };
    const campaign = new tab.Campaign(choice, save && complete(tab.resumeCampaign(choice, save)));
    return {
      saver: campaign.saver.value,
      play: () => campaign.tick({ x: draw(200) / 100 - 1, y: 0, runs: false, pressed: [] }),
    };
  },
};
