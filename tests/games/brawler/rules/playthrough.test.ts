import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { describe, expect, it } from 'vitest';
import { partnerBot } from '../../../../src/games/brawler/bots/bot.ts';
import { checkpointOf, nextStageCheckpoint } from '../../../../src/games/brawler/rules/checkpoint.ts';
import { isFree } from '../../../../src/games/brawler/rules/frames.ts';
import { NO_INPUT } from '../../../../src/games/brawler/rules/input.ts';
import { STAGE_NAMES } from '../../../../src/games/brawler/rules/state.ts';
import { tick } from '../../../../src/games/brawler/rules/tick.ts';
import { nextStage } from '../../../../src/games/brawler/stages/begin.ts';
import { happened, run } from '../support/arena.ts';
import { masher, scriptedPlayer } from '../support/scripted-player.ts';
import { begin, play } from '../support/trials.ts';

const HEROES = ['huang', 'sun'] as const;
const BUTTONS = ['up', 'down', 'left', 'right', 'attack', 'attack', 'attack', 'jump', 'skill', 'super'];
const FIRST_SEED = 100 * Number(process.env.SEED ?? 0);
const FRESH = checkpointOf(begin({}));

it.each(HEROES)('a scripted %s can beat Xiahou Yuan on hard, from the last checkpoint', (hero) => {
  const brawl = begin({ stage: '3', hero, difficulty: 'hard', from: { ...FRESH, lock: 4 } });
  expect(play(brawl, [scriptedPlayer()]).end).toBe('cleared');
});

it('gives the same game for the same seed and input', () => {
  const from = { ...FRESH, lock: 4 };
  const [first, again, other] = [1, 1, 2].map((seed) => play(begin({ seed, from }), [masher()]));
  expect(again).toEqual(first);
  expect(other.tick).not.toBe(first.tick);
});

/** Holds a direction, or Attack, for a while, as a hand would, and presses anything meanwhile. */
function randomPlayer(seed) {
  const generator = xoroshiro128plus(seed);
  const randomInt = (least, most) => uniformInt(generator, least, most);
  let [held, pressesOneIn] = [NO_INPUT, 5];
  return () => {
    if (randomInt(0, 20) === 0) {
      const [x, y] = [Math.sign(randomInt(-2, 3)), randomInt(-1, 1) * randomInt(0, 1)];
      held = {
        ...NO_INPUT,
        x,
        y,
        runs: !randomInt(0, 1),
        holdsAttack: !randomInt(0, 3),
        boon: randomInt(0, 3),
      };
      pressesOneIn = randomInt(0, 1) ? 4 : 40;
    }
    return {
      ...held,
      pressed: randomInt(0, pressesOneIn) === 0 ? [BUTTONS[randomInt(0, BUTTONS.length - 1)]] : [],
    };
  };
}

/** A bow stays drawn for as long as Attack is held, and a fallen hero waits seven seconds for the partner. */
const LONGEST_TICKS = { draw: 600, down: 480, fall: 200 };

function faultOf({ camera, fighters, heroes, mapWidth }) {
  if (camera.x < 0 || camera.x > mapWidth - 800) return 'the camera is off the map';
  for (const fighter of fighters) {
    const { id, x, y, height, team, hasEntered, kind, action } = fighter;
    const isOnMap = x >= 0 && x <= mapWidth && y >= 250 && y <= 448 && height >= 0 && height < 400;
    if (!isOnMap) return `${kind} is out of bounds`;
    const margin = team === 'hero' ? 0 : camera.locked && hasEntered ? 40 : -Infinity;
    if (x < camera.x + margin || x > camera.x + 800 - margin) return `${kind} has left the view`;
    if (!isFree(fighter) && fighter.actionTicks > (LONGEST_TICKS[action] ?? 150))
      return `${kind} is stuck in ${action}`;
    const holders = heroes.filter(({ holding }) => holding === id);
    if (holders.length !== Number(action === 'held'))
      return `${kind} is in ${action}, with ${holders.length} holding it`;
  }
  return undefined;
}

describe('random input', () => {
  const games = STAGE_NAMES.flatMap((stage, index) =>
    [undefined, 'human'].map((partner, heroes) => ({
      stage,
      partner,
      hero: HEROES[(index + heroes) % 2],
      difficulty: ['easy', 'normal', 'hard'][(index + heroes) % 3],
      seed: FIRST_SEED + 2 * index + heroes,
    })),
  );

  it.each(games)(
    'leaves nothing stuck or out of bounds in stage $stage, partner $partner, and every lock able to open',
    (game) => {
      const brawl = begin(game);
      brawl.lives = 9999;
      const randoms = brawl.heroes.map(({ id }) => randomPlayer(game.seed * 2 + id));
      const scripts = [scriptedPlayer(), partnerBot()].slice(0, randoms.length);
      // The two stages without an end must at least go on.
      const isDone = () => brawl.end === 'cleared' || (!brawl.setup.stage.parTicks && brawl.waves > 6);
      let fault;
      // Spells of random input, between which the scripted players must be able to get on.
      while (!isDone() && !fault && brawl.tick < 72_000) {
        const scripted = scripts.map((script) => script(brawl));
        tick(brawl, ...(brawl.tick % 1200 < 700 ? randoms.map((random) => random()) : scripted));
        fault = faultOf(brawl);
      }
      expect([fault, isDone()]).toEqual([undefined, true]);
    },
  );
});

describe('checkpoints', () => {
  it.each(['1', '2', '3'])('stage %s has four locks, and each resumes as it was saved', (stage) => {
    const brawl = begin({ stage, difficulty: 'easy' });
    const saves: { from: ReturnType<typeof checkpointOf>; cameraX: number }[] = [];
    play(brawl, [scriptedPlayer()], () => {
      if (happened(brawl, 'checkpoint')()) saves.push({ from: checkpointOf(brawl), cameraX: brawl.camera.x });
    });
    expect(saves.map(({ from }) => from.lock)).toEqual([1, 2, 3, 4]);
    for (const { from, cameraX } of saves) {
      const resumed = begin({ stage, from });
      expect(checkpointOf(resumed)).toEqual(from);
      run(resumed, 1);
      expect(resumed.camera.locked).toBe(true);
      expect(Math.abs(resumed.camera.x - cameraX)).toBeLessThan(15);
    }
  });

  it('brings figures from outside within its limits', () => {
    const brawl = begin({ from: { ...FRESH, lock: 999, lives: 0, heroes: [{ hp: 900, spirit: 900 }] } });
    run(brawl, 1);
    expect(brawl).toMatchObject({ lives: 1, fighters: [{ hp: 100, spirit: 100 }, { rank: 'boss' }] });
  });

  it('carries the score to the next stage, with the hero healed, a life back and a new tally', () => {
    const brawl = Object.assign(begin({}), { score: 900, lives: 1, lock: 4 });
    brawl.heroes[0].hp = 5;
    brawl.tally.damage = 95;
    const next = begin({ stage: '2', from: nextStageCheckpoint(brawl) });
    expect(next).toMatchObject({
      score: 900,
      lives: 2,
      camera: { x: 0 },
      fighters: [{ hp: 100 }],
      tally: { damage: 0 },
    });
    expect(STAGE_NAMES.map(nextStage)).toEqual([undefined, '2', '3', undefined, undefined]);
  });
});
