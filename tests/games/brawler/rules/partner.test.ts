import { describe, expect, it } from 'vitest';
import { partnerBot } from '../../../../src/games/brawler/bots/bot.ts';
import { checkpointOf } from '../../../../src/games/brawler/rules/checkpoint.ts';
import { takeBlow } from '../../../../src/games/brawler/rules/hit-reactions.ts';
import { NO_INPUT } from '../../../../src/games/brawler/rules/input.ts';
import { DOWN_TICKS, RAISE_TICKS } from '../../../../src/games/brawler/rules/rescue.ts';
import { tick } from '../../../../src/games/brawler/rules/tick.ts';
import { arena, count, happened, press, run, until } from '../support/arena.ts';
import { scriptedPlayer } from '../support/scripted-player.ts';
import { begin, play } from '../support/trials.ts';

const strikeDown = (brawl, hero) => takeBlow(brawl, hero, { kind: 'hazard', damage: 999, from: 1, at: hero });

/** With one hero down, and a foe looking on. */
function withFallen(index) {
  const field = arena({ partner: 'sun' });
  field.add(740, 260);
  const fallen = field.brawl.heroes[index];
  strikeDown(field.brawl, fallen);
  until(field.brawl, () => fallen.action === 'down');
  return { ...field, fallen };
}

describe('two heroes', () => {
  it('come first among the fighters, and each obeys its own input', () => {
    const brawl = begin({ hero: 'sun', partner: 'human' });
    tick(brawl, { ...NO_INPUT, pressed: ['jump'] }, { ...NO_INPUT, pressed: ['skill'] });
    expect(brawl.fighters).toMatchObject([
      { kind: 'sun', team: 'hero', action: 'jump', spirit: 50 },
      { kind: 'huang', team: 'hero', action: 'skill', spirit: 25 },
    ]);
  });

  it('cannot hurt or grab each other', () => {
    const { brawl } = arena({ partner: 'sun' });
    Object.assign(brawl.heroes[1], { x: 380, y: 350 });
    const events = [
      ...press(brawl, 'super'),
      ...run(brawl, 60),
      ...run(brawl, 60, { holdsAttack: true }),
      ...run(brawl, 90, { x: 1 }),
    ];
    expect([count(events, 'shot'), count(events, 'hit'), count(events, 'grabbed')]).toEqual([1, 0, 0]);
  });

  it('share the camera, which leaves neither behind', () => {
    const { brawl } = arena({ partner: 'sun' });
    run(brawl, 600, { x: 1, runs: true });
    expect(brawl.heroes.map(({ x }) => Math.round(x - brawl.camera.x))).toEqual([780, 20]);
  });

  it('meet more foes, and a stronger boss', () => {
    const [alone, together] = [undefined, 'human'].map((partner) => {
      const at = (lock) => {
        const brawl = begin({ partner, from: { ...checkpointOf(begin({})), lock } });
        run(brawl, 1);
        return brawl.fighters.filter(({ team }) => team === 'enemy');
      };
      return [at(1).length, at(4)[0].hp];
    });
    expect([alone, together]).toEqual([
      [2, 540],
      [3, 864],
    ]);
  });
});

describe('a fallen hero', () => {
  it('is raised by a partner who stands by for a second and gives half their health, and no life is lost', () => {
    const { brawl, hero, fallen } = withFallen(1);
    Object.assign(hero, { x: fallen.x + 40, y: fallen.y });
    expect(until(brawl, happened(brawl, 'raised'))).toBe(RAISE_TICKS);
    until(brawl, () => fallen.action === 'stand');
    expect([hero.hp, fallen.hp, brawl.lives]).toEqual([50, 50, 3]);
  });

  it('otherwise gets up at the cost of a life', () => {
    const { brawl, fallen } = withFallen(1);
    expect(until(brawl, happened(brawl, 'lostLife'))).toBe(DOWN_TICKS);
    expect([fallen.hp, brawl.lives]).toEqual([100, 2]);
  });

  it('on the last life waits, and gets up once the field is clear', () => {
    const { brawl, fallen } = withFallen(1);
    brawl.lives = 1;
    run(brawl, 2 * DOWN_TICKS);
    expect([fallen.action, brawl.end]).toEqual(['down', null]);
    brawl.fighters.pop();
    until(brawl, () => fallen.action === 'stand');
    expect(brawl.lives).toBe(1);
  });

  it.each([
    [3, [100, 100], null],
    [1, [0, 0], 'defeated'],
  ])('with the partner down too and %i lives, costs one for both', (lives, hps, end) => {
    const { brawl, hero } = withFallen(1);
    brawl.lives = lives;
    strikeDown(brawl, hero);
    until(brawl, happened(brawl, 'lostLife'));
    expect([brawl.lives, brawl.heroes.map(({ hp }) => hp), brawl.end]).toEqual([lives - 1, hps, end]);
  });
});

describe('the partner bot', () => {
  it('comes to raise its leader', () => {
    const { brawl, fallen } = withFallen(0);
    const bot = partnerBot();
    brawl.heroes[1].x = 600;
    for (let ticks = 0; ticks < DOWN_TICKS && fallen.hp === 0; ticks++) tick(brawl, NO_INPUT, bot(brawl));
    expect([fallen.hp, brawl.lives]).toEqual([50, 3]);
  });

  it('does not lead on', () => {
    const brawl = begin({ partner: 'bot' });
    const bot = partnerBot();
    for (let ticks = 0; ticks < 600; ticks++) tick(brawl, NO_INPUT, bot(brawl));
    expect([brawl.camera.x, brawl.waves]).toEqual([0, 0]);
  });

  it.each(['huang', 'sun'])('does its share beside %s', (hero) => {
    const brawl = begin({ stage: '2', hero, partner: 'bot' });
    const blows = [0, 0];
    play(brawl, [scriptedPlayer(), partnerBot()], () => {
      for (const event of brawl.events) if (event.type === 'hit' && event.by !== null) blows[event.by]++;
    });
    expect([brawl.end, brawl.lives]).toEqual(['cleared', 3]);
    expect(blows[1]).toBeGreaterThan(blows[0] / 2);
  });
});
