/**
 * Two tabs on one phone, and a second phone, do everything in a random order, beside a model of what they should hold.
 * The model knows a game by its path: the stretches of play that led to it. A path starts with every path it came from.
 */
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, expect, test, vi } from 'vitest';
import { randomStream } from '../src/games/snake/rules/random.ts';
import { breakStorage, complete, dropConnections, everySlot, fillStorage } from './support/device.ts';
import { GAMES, openTab } from './support/tab.ts';

const YEAR_MS = 365 * 86_400_000;
const covers = (paths, path) => [...paths].some((other) => other.startsWith(path));
const contentOf = ({ state, pages }) => JSON.stringify([{ ...state, facts: 0, begunOn: 0 }, pages]);
const newPhone = () => ({
  database: new IDBFactory(),
  local: {},
  saved: new Set(),
  ended: new Set(),
  counted: new Set(),
});

let phoneInHand;
let mend = () => {};

function pickUp(phone) {
  if (phoneInHand) phoneInHand.local = everySlot();
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
  Object.assign(localStorage, phone.local);
  vi.stubGlobal('indexedDB', (phoneInHand = phone).database);
}

afterEach(() => (mend(), vi.useRealTimers()));

test.each([1, 2, 3, 4, 5, 6])('nothing is lost or counted twice, from seed %i', async (seed) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-01') });
  const draw = randomStream(seed, 'start', 0);
  const pick = (list) => list[draw(list.length)];
  const phones = [newPhone(), newPhone()];
  const seats = [phones[0], phones[0], phones[1]].map((phone) => ({ phone, waiting: [] }));
  const pathOf = new Map();
  const files = [];
  let fault;
  let stretches = 0;

  const list = (tab) =>
    tab.readSaves(tab.kinds, async (store) =>
      Promise.all((await tab.listSaves(store, tab.kinds)).map((save) => tab.withPages(store, save))),
    );
  function play({ game }) {
    for (let step = 0; step < 16; step++) game.play();
    game.path += `${stretches++}/`;
    pathOf.set(contentOf(game.saver.snapshot()), game.path);
  }
  function end({ phone, waiting }, path, isCounted) {
    waiting.push(() => {
      if (isCounted && !covers(phone.ended, path)) phone.counted.add(path);
      phone.ended.add(path);
    });
  }

  const acts = {
    async begin(seat) {
      seat.game = { ...(await pick(Object.values(GAMES))(seat.tab, undefined, draw)), path: '' };
      await acts.playOn(seat);
    },
    async resume(seat) {
      const save = fault !== 'broken' && pick([...(await list(seat.tab)), undefined].slice(0, 2));
      if (save)
        seat.game = { ...(await GAMES[save.kind](seat.tab, save, draw)), path: pathOf.get(contentOf(save)) };
    },
    async playOn(seat) {
      if (!seat.game) return;
      play(seat);
      const { path, saver } = seat.game;
      seat.waiting.push(() => seat.phone.saved.add(path));
      await saver.save();
    },
    async comeBack(seat) {
      if (fault !== 'broken' && (await seat.game?.saver.isOvertaken())) seat.game = undefined;
    },
    async finish(seat) {
      if (!seat.game) return;
      // With no play, this is a save that was made just as its game ended.
      if (seat.phone !== phones[0] || draw(3) > 0) play(seat);
      const { path, saver, count } = seat.game;
      seat.game = undefined;
      end(seat, path, !!count);
      await saver.finish(count?.());
    },
    async drop(seat) {
      const [save] = fault === 'broken' ? [] : await list(seat.tab);
      if (!save) return;
      end(seat, pathOf.get(contentOf(save)), false);
      await seat.tab.write((store) => seat.tab.endGame(store, save.id, save.version));
    },
    async kill(seat) {
      if (seat.game && fault === 'broken') {
        // The page closes with the database gone, so only `localStorage` can have this.
        play(seat);
        seat.game.saver.saveAtOnce();
        seat.phone.saved.add(seat.game.path);
        await seat.game.saver.save();
      }
      Object.assign(seat, { tab: undefined, game: undefined, waiting: [] });
    },
    async exportFile({ tab, phone }) {
      if (fault !== 'broken' && !tab.hasUnstoredWrites.value)
        files.push({ text: await tab.exportBackup(), sets: structuredClone({ ...phone, database: 0 }) });
    },
    async importFile({ tab, phone, waiting }) {
      if (files.length === 0 || fault) return;
      const { text, sets } = pick(files);
      await tab.importBackup(text, async (work) => complete(work));
      waiting.push(() =>
        ['saved', 'ended', 'counted'].forEach((name) => sets[name].forEach((path) => phone[name].add(path))),
      );
    },
    changeClock: () => vi.setSystemTime(Date.now() + pick([-YEAR_MS, YEAR_MS, 1000])),
    dropConnections,
    changeFault() {
      mend();
      fault = fault ? undefined : pick(['full', 'broken', undefined]);
      mend = { full: fillStorage, broken: breakStorage }[fault]?.() ?? (() => {});
    },
  };
  const deck = [
    ...Object.keys(acts),
    'resume',
    'resume',
    'resume',
    'playOn',
    'playOn',
    'playOn',
    'finish',
    'begin',
  ];

  async function check(tab, phone) {
    const listed = (await list(tab)).map((save) => pathOf.get(contentOf(save)));
    expect(
      [...phone.saved].filter((path) => !covers([...listed, ...phone.ended], path)),
      'lost',
    ).toEqual([]);
    expect(
      listed.filter((path, index) => covers([...listed.toSpliced(index, 1), ...phone.ended], path)),
      'doubled',
    ).toEqual([]);
    const [totals, recent] = await tab.read((store) =>
      Promise.all([tab.readTotals(store), store.all(tab.recentRuns)]),
    );
    expect([totals.runs, recent.size], 'counted').toEqual([phone.counted.size, phone.counted.size]);
  }

  for (let turn = 0; turn < 400; turn++) {
    const seat = pick(seats);
    if (!fault) pickUp(seat.phone);
    else if (seat.phone !== phoneInHand) continue;
    seat.tab ??= await openTab();
    await acts[pick(deck)](seat);
    if (!seat.tab || seat.tab.hasUnstoredWrites.value) continue;
    for (const settle of seat.waiting.splice(0)) settle();
    if (!fault) await check(seat.tab, seat.phone);
  }
  expect(phones[0].counted.size).toBeGreaterThan(0);
});
