/** What a player is marked on: a stage's grade, and the yard's lesson. */
import { describe, expect, it } from 'vitest';
import { GRADED_BLOWS, gradeOf } from '../../../../src/games/brawler/rules/grade.ts';
import { takeBlow } from '../../../../src/games/brawler/rules/hit-reactions.ts';
import { CAMP } from '../../../../src/games/brawler/stages/stages.ts';
import { arena, count, perform, press, run, until } from '../support/arena.ts';
import { begin } from '../support/trials.ts';

describe('a grade', () => {
  const graded = (pars, damage, blows, choice = {}) => {
    const brawl = begin(choice);
    Object.assign(brawl.tally, { ticks: pars * CAMP.parTicks, damage, blows: GRADED_BLOWS.slice(0, blows) });
    return gradeOf(brawl);
  };

  it.each([
    [1, 60, 8, 'S'],
    [1.01, 60, 8, 'A'],
    [1, 61, 7, 'A'],
    [1, 0, 3, 'B'],
    [1.6, 200, 4, 'C'],
  ])('for %f times par, %i damage and %i kinds of blow is %s', (pars, damage, blows, grade) => {
    expect(graded(pars, damage, blows).grade).toBe(grade);
  });

  it('says what would earn the next mark, and allows two heroes twice the damage', () => {
    expect(graded(1, 130, 7, { partner: 'bot' })).toMatchObject({
      time: { marks: 3, next: undefined },
      damage: { value: 130, marks: 2, next: 120 },
      unusedBlows: ['super'],
    });
  });

  it('counts only the blows that land, and the health that is lost', () => {
    const { brawl, hero, add } = arena();
    press(brawl, 'skill');
    run(brawl, 60);
    add();
    perform(brawl, 'bigAttack');
    run(brawl, 60);
    takeBlow(brawl, hero, { kind: 'hazard', damage: 999, from: 1, at: hero });
    expect(brawl.tally).toEqual({ ticks: brawl.tick, damage: 100, blows: ['bigAttack'] });
  });
});

describe('the yard', () => {
  it.each([
    ['huang', 'shoot'],
    ['sun', 'roll'],
  ])('lists the moves of %s, with %s, and ticks each off once', (hero, talent) => {
    const brawl = begin({ stage: 'yard', hero });
    expect(brawl.lesson.moves.at(-1)).toBe(talent);
    expect(count(run(brawl, 200, { pressed: ['jump'] }), 'learnt')).toBe(1);
    expect(brawl.lesson.done).toEqual(['jump']);
  });

  it('takes no life', () => {
    const brawl = begin({ stage: 'yard' });
    const [hero] = brawl.heroes;
    takeBlow(brawl, hero, { kind: 'hazard', damage: 999, from: 1, at: hero });
    until(brawl, () => hero.action === 'stand');
    expect([hero.hp, brawl.lives]).toEqual([100, 3]);
  });
});
