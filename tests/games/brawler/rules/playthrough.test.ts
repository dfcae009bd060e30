import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { describe, expect, it } from 'vitest';
import { checkpointOf, nextStageCheckpoint } from '../../../../src/games/brawler/rules/checkpoint.ts';
import { isFree } from '../../../../src/games/brawler/rules/frames.ts';
import { STAGE_NAMES } from '../../../../src/games/brawler/rules/state.ts';
import { tick } from '../../../../src/games/brawler/rules/tick.ts';
import { beginBrawl, nextStage } from '../../../../src/games/brawler/stages/begin.ts';
import { IDLE, run } from '../support/arena.ts';
import { masher, scriptedPlayer } from '../support/scripted-player.ts';

const HEROES = ['huang', 'sun'] as const;
const GAMES = STAGE_NAMES.flatMap((stage) => HEROES.map((hero) => ({ stage, hero })));
const ROADS = GAMES.filter(({ stage }) => stage !== 'yard');
const BUTTONS = [
  'up',
  'down',
  'left',
  'right',
  'attack',
  'attack',
  'attack',
  'jump',
  'skill',
  'super',
] as const;
const TEN_MINUTES = 36_000;

const begin = (choice) => beginBrawl({ stage: '1', hero: 'huang', difficulty: 'normal', seed: 1, ...choice });

function play(brawl, player, watch = (_event) => {}) {
  for (let ticks = 0; ticks < TEN_MINUTES && !brawl.end; ticks++) tick(brawl, player(brawl)).forEach(watch);
  return brawl;
}

describe('whole stages', { timeout: 20_000 }, () => {
  it.each(GAMES)('a scripted $hero clears stage $stage on normal', (game) => {
    expect(play(begin(game), scriptedPlayer()).end).toBe('cleared');
  });

  it.each(ROADS)('a $hero who only mashes Attack loses stage $stage on hard', (game) => {
    expect(play(begin({ ...game, difficulty: 'hard' }), masher()).end).toBe('defeated');
  });

  it.each(HEROES)('a scripted %s can beat Xiahou Yuan on hard, from the last checkpoint', (hero) => {
    const from = { place: 999, lives: 3, score: 0, hp: 100, spirit: 50, ticks: 0 };
    const ends = [1, 2, 3].map(
      (seed) => play(begin({ stage: '3', hero, difficulty: 'hard', seed, from }), scriptedPlayer()).end,
    );
    expect(ends).toContain('cleared');
  });

  it('gives the same game for the same seed and input', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => play(begin({ stage: 'yard', seed }), masher()));
    expect(again).toEqual(first);
    expect(other.tick).not.toBe(first.tick);
  });
});

function faultOf(brawl) {
  const { camera, fighters, mapWidth } = brawl;
  if (camera.x < 0 || camera.x > mapWidth - 800) return 'the camera is off the map';
  for (const fighter of fighters) {
    const { x, y, height, team, hasEntered, kind } = fighter;
    if (!(x >= 0 && x <= mapWidth && y >= 250 && y <= 448 && height >= 0)) return `${kind} is out of bounds`;
    const margin = team === 'hero' ? 0 : camera.locked && hasEntered ? 40 : -Infinity;
    if (x < camera.x + margin || x > camera.x + 800 - margin) return `${kind} has left the view`;
    if (!isFree(fighter) && fighter.actionTicks > 150) return `${kind} is stuck in ${fighter.action}`;
  }
  return undefined;
}

describe('random input', { timeout: 20_000 }, () => {
  it.each(GAMES.map((game, seed) => ({ ...game, seed })))(
    'leaves $hero in stage $stage with nothing stuck or out of bounds, and every lock able to open',
    (game) => {
      const brawl = begin({ ...game, difficulty: ['easy', 'normal', 'hard'][game.seed % 3] });
      brawl.lives = 99;
      const generator = xoroshiro128plus(game.seed);
      const randomInt = (least, most) => uniformInt(generator, least, most);
      const script = scriptedPlayer();
      let held = IDLE;
      let fault;
      // Spells of random input, between which the scripted player must be able to get on.
      while (!brawl.end && !fault && brawl.tick < 2 * TEN_MINUTES) {
        if (randomInt(0, 20) === 0)
          held = { ...IDLE, x: Math.sign(randomInt(-2, 3)), y: randomInt(-1, 1), runs: !randomInt(0, 1) };
        const random = {
          ...held,
          pressed: randomInt(0, 5) === 0 ? [BUTTONS[randomInt(0, BUTTONS.length - 1)]!] : [],
        };
        tick(brawl, brawl.tick % 1200 < 700 ? random : script(brawl));
        fault = faultOf(brawl);
      }
      expect([fault, brawl.end]).toEqual([undefined, 'cleared']);
    },
  );
});

describe('checkpoints', { timeout: 20_000 }, () => {
  it.each(['1', '2', '3'])('stage %s has four locks, and each resumes as it was saved', (stage) => {
    const brawl = begin({ stage, difficulty: 'easy' });
    const saves: { from: ReturnType<typeof checkpointOf>; cameraX: number }[] = [];
    play(brawl, scriptedPlayer(), ({ type }) => {
      if (type === 'checkpoint') saves.push({ from: checkpointOf(brawl), cameraX: brawl.camera.x });
    });
    expect(saves).toHaveLength(4);
    for (const { from, cameraX } of saves) {
      expect(Object.values(from).every(Number.isInteger)).toBe(true);
      const resumed = begin({ stage, from });
      expect(checkpointOf(resumed)).toEqual(from);
      run(resumed, 1);
      expect(resumed.camera.locked).toBe(true);
      expect(Math.abs(resumed.camera.x - cameraX)).toBeLessThan(15);
    }
    expect(play(begin({ stage, difficulty: 'easy', from: saves[3]!.from }), scriptedPlayer()).end).toBe(
      'cleared',
    );
  });

  it('falls back to the lock before a place that no longer exists', () => {
    const from = { place: 999, lives: 0, score: 5, hp: 900, spirit: 900, ticks: 7 };
    const brawl = begin({ from });
    run(brawl, 1);
    expect(brawl).toMatchObject({ lives: 1, spirit: 100, fighters: [{ hp: 100 }, { rank: 'boss' }] });
    expect(begin({ from: { ...from, place: -3 } }).camera.x).toBe(0);
  });

  it('carries the score to the next stage, with the hero healed and a life back', () => {
    const brawl = Object.assign(begin({}), { score: 900, lives: 1, savedPlace: 9 });
    brawl.fighters[0].hp = 5;
    const next = begin({ stage: '2', from: nextStageCheckpoint(brawl) });
    expect(next).toMatchObject({ score: 900, lives: 2, camera: { x: 0 }, fighters: [{ hp: 100 }] });
    expect(STAGE_NAMES.map(nextStage)).toEqual([undefined, '2', '3', undefined]);
  });
});
