import { describe, expect, test } from 'vitest';
import { SHIELD_BEARER } from '../../../../src/games/brawler/fighters/shield-bearer/stats.ts';
import { Entities } from '../../../../src/games/brawler/view/entities.ts';
import { Impacts } from '../../../../src/games/brawler/view/impacts.ts';
import { PROPS } from '../../../../src/games/brawler/view/props.ts';
import { DUMMY, arena, press } from '../support/arena.ts';

const BRIGHT = [PROPS.spark, PROPS.glint];

const mostInASecond = (ticks: Set<number>) =>
  Math.max(...[...ticks].map((from) => [...ticks].filter((at) => at >= from && at <= from + 60).length));

/** Ten seconds of one button, pressed on every tick. Gives the ticks on which each thing began. */
function mash({ brawl, hero }, button, beforeTick = () => {}) {
  const seen = Object.fromEntries(
    ['impacts', 'flashes', 'swings', 'trails', 'halos'].map((name) => [name, new Set<number>()]),
  );
  const entities = new Entities(brawl);
  const impacts = new Impacts(brawl, entities, (bursts) => {
    const pieces = bursts.flatMap((burst) => burst.pieces);
    if (pieces.some((piece) => BRIGHT.includes(piece))) seen.flashes.add(brawl.tick);
    if (pieces.includes(PROPS.halo)) seen.halos.add(brawl.tick);
  });
  for (let ticks = 0; ticks < 600; ticks++) {
    beforeTick();
    const blank = entities.all.filter(({ flashTicks }) => flashTicks > 0);
    const events = press(brawl, button);
    entities.tick();
    impacts.tick(events);
    if (entities.all.some((entity) => entity.flashTicks > 0 && !blank.includes(entity)))
      seen.flashes.add(brawl.tick);
    if (events.some(({ type }) => type === 'hit' || type === 'blocked')) seen.impacts.add(brawl.tick);
    if (!events.some(({ type }) => type === 'swung')) continue;
    seen.swings.add(brawl.tick);
    if (entities.all.find(({ subject }) => subject === hero).showsTrail) seen.trails.add(brawl.tick);
  }
  return Object.fromEntries(Object.entries(seen).map(([name, ticks]) => [name, mostInASecond(ticks)]));
}

describe('nothing flashes more than three times a second', () => {
  test.each([
    ['hits', DUMMY],
    ['blocks', SHIELD_BEARER],
  ])('%s, though each falls on a different foe', (_, stats) => {
    const field = arena({ hero: 'sun' });
    const { brawl, hero, add } = field;
    const { impacts, flashes } = mash(field, 'attack', () => {
      hero.x = 300;
      hero.controls.chain = 0;
      if (hero.action !== 'attack' || hero.frame > 0) return;
      brawl.fighters.length = 1;
      add(380, 350, stats);
    });
    expect(impacts).toBeGreaterThan(3);
    expect(flashes).toBe(3);
  });

  test('the arcs of the quickest chain', () => {
    expect(mash(arena({ hero: 'sun' }), 'attack')).toMatchObject({ swings: 4, trails: 3 });
  });

  test.each(['huang', 'sun'])('the halos of %s with endless spirit', (hero) => {
    const field = arena({ hero });
    expect(mash(field, 'super', () => (field.hero.spirit = 100)).halos).toBe(2);
  });
});
