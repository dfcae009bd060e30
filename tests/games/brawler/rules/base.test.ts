import { describe, expect, it } from 'vitest';
import { hitBoxOf, hurtBoxOf } from '../../../../src/games/brawler/rules/boxes.ts';
import { beginBrawl } from '../../../../src/games/brawler/stages/begin.ts';
import { arena, count, happened, perform, press, run, until } from '../support/arena.ts';

const HEAVY = ['bigAttack', 'jumpAttack', 'dash', 'skill', 'super'];

describe('moving', () => {
  it('walks 150 px a second, 60% of that in depth, and runs twice as fast', () => {
    const { brawl, hero } = arena();
    run(brawl, 60, { x: 1 });
    expect([hero.action, hero.x]).toEqual(['move', 450]);
    run(brawl, 60, { y: -1 });
    expect(hero.y).toBe(260);
    run(brawl, 60, { x: 1, runs: true });
    expect([hero.action, hero.x]).toEqual(['run', 750]);
  });

  it('is no faster on a diagonal', () => {
    const { brawl, hero } = arena();
    run(brawl, 60, { x: 1, y: 1 });
    expect(Math.hypot(hero.x - 300, (hero.y - 350) / 0.6)).toBeCloseTo(150);
  });

  it('keeps the feet on the floor and in the view', () => {
    const { brawl, hero } = arena();
    run(brawl, 300, { x: -1, y: -1 });
    expect([hero.x, hero.y]).toEqual([20, 250]);
    run(brawl, 900, { x: 1, y: 1, runs: true });
    expect([hero.x, hero.y, brawl.camera.x]).toEqual([1980, 448, 1200]);
  });

  it('keeps dashes and falls on the map', () => {
    const { brawl, hero, add } = arena();
    Object.assign(hero, { x: 60, facing: 'left' });
    const enemy = add(10);
    perform(brawl, 'dash');
    until(brawl, () => enemy.action === 'fall');
    run(brawl, 60);
    expect([hero.x, enemy.x]).toEqual([20, 0]);
  });
});

describe('boxes', () => {
  it('mirrors them when facing left', () => {
    const reaches = [1, -1].map((x) => {
      const { brawl, hero } = arena();
      run(brawl, 1, { x, pressed: ['attack'] });
      until(brawl, () => hitBoxOf(brawl, hero));
      const { left, right } = hitBoxOf(brawl, hero)!;
      return (x > 0 ? right : left) - hero.x;
    });
    expect(reaches).toEqual([105, -105]);
  });

  it('lifts them in a jump', () => {
    const { brawl, hero } = arena();
    press(brawl, 'jump');
    run(brawl, 20);
    expect(hero.height).toBeGreaterThan(100);
    expect(hurtBoxOf(brawl, hero)?.bottom).toBe(hero.height);
    until(brawl, happened(brawl, 'landed'));
    expect([hero.action, hero.height]).toEqual(['stand', 0]);
  });
});

describe('blows', () => {
  it.each([
    [380, 379, 1],
    [380, 321, 1],
    [380, 380, 0],
    [440, 350, 0],
    [240, 350, 0],
  ])('from (300,350), a whole swing at (%i,%i) lands %i times', (x, y, hits) => {
    const { brawl, add } = arena();
    add(x, y);
    press(brawl, 'attack');
    expect(count(run(brawl, 40), 'hit')).toBe(hits);
  });

  it('hits each of several targets once, behind too with a skill', () => {
    const { brawl, add } = arena();
    const enemies = [add(360), add(420), add(200)];
    press(brawl, 'skill');
    run(brawl, 90);
    expect(enemies.map(({ hp }) => hp)).toEqual([970, 970, 970]);
  });

  it.each(HEAVY)('%s turns the victim round and throws it 80 px', (attack) => {
    const { brawl, hero, add } = arena();
    const enemy = add();
    enemy.facing = 'right';
    perform(brawl, attack);
    expect(hero.action).toBe(attack);
    until(brawl, () => enemy.action === 'fall');
    until(brawl, () => enemy.frame === 1);
    expect(enemy.facing).toBe('left');
    expect(enemy.x).toBeCloseTo(460);
  });

  it('cannot hit a frame with no hurt box', () => {
    const { brawl, add } = arena();
    const enemy = add(340);
    perform(brawl, 'bigAttack');
    until(brawl, () => enemy.action === 'fall' && enemy.frame === 2);
    press(brawl, 'super');
    expect(count(run(brawl, 45), 'hit')).toBe(0);
  });
});

describe('the camera', () => {
  it('follows past mid-screen and never goes back', () => {
    const { brawl } = arena();
    run(brawl, 40, { x: 1 });
    expect(brawl.camera.x).toBe(0);
    run(brawl, 40, { x: 1 });
    run(brawl, 40, { x: -1 });
    expect(brawl.camera.x).toBe(100);
  });
});

describe('the yard', () => {
  const yard = () => beginBrawl({ stage: 'yard', hero: 'huang', difficulty: 'normal', seed: 1, still: true });

  it('brings in Sun Shangxiang as the hero passes 300, though nothing has scrolled', () => {
    const brawl = yard();
    run(brawl, 30);
    expect(brawl).toMatchObject({ mapWidth: 1600, fighters: [{ x: 300, y: 250, hp: 100 }] });
    run(brawl, 1, { x: 1 });
    expect(brawl.fighters[1]).toMatchObject({ kind: 'sun', x: 800, y: 350, hp: 100 });
    expect(brawl.camera).toEqual({ x: 0, locked: true });
  });

  it('holds the camera, the queue and the enemy during the lock', () => {
    const brawl = yard();
    const [hero] = brawl.fighters;
    until(brawl, () => hero.x > 650, { x: 1 });
    until(brawl, () => hero.y > 345, { y: 1 });
    expect(brawl.fighters[1]!.x).toBeCloseTo(760, -1);
    press(brawl, 'skill');
    run(brawl, 200, { x: 1 });
    expect(hero.x).toBe(780);
    expect(brawl.fighters[1]!.x).toBeLessThanOrEqual(760);
    hero.x = 900;
    run(brawl, 1);
    expect([brawl.camera.x, brawl.fighters.length, brawl.heroes[0].spirit]).toEqual([0, 2, 100]);
  });

  it('then eases after the hero, brings in Huang Zhong at 800 with no lock, and goes on until the hero walks out', () => {
    const brawl = yard();
    const [hero] = brawl.fighters;
    until(brawl, () => hero.x > 650, { x: 1 });
    until(brawl, () => hero.y > 345, { y: 1 });
    until(brawl, happened(brawl, 'unlocked'), { pressed: ['super'] });
    expect(brawl.camera.x).toBeLessThan(30);
    run(brawl, 90);
    expect([brawl.camera.x, brawl.showsGo]).toEqual([hero.x - 400, true]);
    until(brawl, () => brawl.fighters[1], { x: 1 });
    expect(hero.x).toBeCloseTo(802, -1);
    expect(brawl.fighters[1]).toMatchObject({ kind: 'huang', x: 1200, y: 280, hp: 100 });
    expect(brawl.camera.locked).toBe(false);
    until(brawl, () => hero.y < 285, { x: 1, y: -1 });
    until(brawl, () => hero.x > 1100, { x: 1 });
    until(brawl, () => brawl.fighters.length === 1, { pressed: ['super'] });
    until(brawl, () => brawl.fighters.length > 1);
    until(brawl, () => hero.y > 300, { y: 1 });
    expect(brawl.end).toBe(null);
    for (const recruit of brawl.fighters.slice(1)) Object.assign(recruit, { x: hero.x + 100, y: hero.y });
    until(brawl, () => brawl.fighters.length === 1, { pressed: ['super'] });
    until(brawl, () => brawl.end, { x: 1 });
    expect(hero.x).toBeGreaterThanOrEqual(1560);
    expect(brawl.end).toBe('cleared');
  });
});
