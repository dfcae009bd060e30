import { describe, expect, test } from 'vitest';
import { FIGHTERS } from '../../../../src/games/brawler/fighters/index.ts';
import { begin, phaseOf } from '../../../../src/games/brawler/rules/frames.ts';
import { OFF_STAGE_PX } from '../../../../src/games/brawler/rules/geometry.ts';
import { summon } from '../../../../src/games/brawler/rules/hazards.ts';
import { stampHazard } from '../../../../src/games/brawler/view/hazards/hazards.ts';
import { presenceAt, stampPointer } from '../../../../src/games/brawler/view/marks/edges.ts';
import { stampHeroMarks } from '../../../../src/games/brawler/view/marks/fighter-marks.ts';
import { SIGNS } from '../../../../src/games/brawler/view/marks/signs.ts';
import { stampWindUp } from '../../../../src/games/brawler/view/marks/telegraphs.ts';
import { arena, press, run } from '../support/arena.ts';

const ANSWERS = ['beware', 'jump', 'stepAside'];
/** An upright phone's, which leaves out both ends of the view. */
const PICTURE = { left: 150, right: 650, top: 0, height: 450 };
const VIEW = { left: 0, right: 800 };

/** The signs that `draw` stamps, by name. */
function signsOf(draw) {
  const stamped = [];
  const of = (piece) => {
    const name = Object.keys(SIGNS).find((key) => SIGNS[key] === piece);
    const stamp = (_layer, x, y, _rotation, size = 1) => name && stamped.push({ name, x, y, size });
    return { stamp, cover() {} };
  };
  const spans = { picture: PICTURE, clear: PICTURE, view: VIEW };
  draw({ ...spans, figures: { wash() {} }, props: { of }, fraction: 1, clockMs: 0, calm: false });
  return stamped;
}
const namesOf = (draw) => signsOf(draw).map(({ name }) => name);
const answersOf = (draw) => signsOf(draw).filter(({ name }) => ANSWERS.includes(name));

/** Whether the hero is unhurt after jumping at the best moment, and after walking nearer the viewer. */
function escapes(start) {
  const isUnhurt = (answer) => {
    const field = arena();
    start(field);
    answer(field.brawl);
    run(field.brawl, 200);
    return field.hero.hp === field.hero.maxHp;
  };
  const jumpingAfter = (ticks) => (brawl) => [run(brawl, ticks), press(brawl, 'jump')];
  return {
    standStill: isUnhurt(() => {}),
    jump: Array.from({ length: 20 }, (_, tries) => 10 * tries).some((ticks) => isUnhurt(jumpingAfter(ticks))),
    stepAside: isUnhurt((brawl) => run(brawl, 60, { y: 1 })),
  };
}

describe.each([
  ['swordsman', 'attack', 'beware'],
  ['shieldBearer', 'attack', 'beware'],
  ['xiahouShang', 'bigAttack', 'jump'],
  ['spearman', 'lowSweep', 'jump'],
  ['archer', 'attack', 'stepAside'],
  ['xiahouShang', 'lowSweep', 'jump'],
  ['zhangHe', 'dash', 'stepAside'],
  ['zhangHe', 'leap', 'stepAside'],
  ['xiahou', 'dash', 'stepAside'],
  ['xiahou', 'volley', 'stepAside'],
])('the wind-up of %s for %s', (kind, action, answer) => {
  function start({ brawl, add }) {
    const foe = add(380, 350, FIGHTERS[kind].stats);
    begin(brawl, foe, action, 20);
    return foe;
  }

  test(`is signed "${answer}" by a mark that only grows, and goes with the blow`, () => {
    const field = arena();
    const [{ brawl }, foe] = [field, start(field)];
    const signsNow = () => answersOf((sheets) => stampWindUp(sheets, brawl, foe, foe, 200));
    const signs = [];
    for (; phaseOf(brawl, foe) === 'windUp'; run(brawl, 1)) signs.push(signsNow()[0]);
    expect(new Set(signs.map(({ name }) => name))).toEqual(new Set([answer]));
    expect(signs).toEqual(signs.toSorted((a, b) => a.size - b.size));
    expect(signsNow()).toEqual([]);
  });

  test('hurts a hero who stands still, and not one who takes the sign’s advice', () => {
    expect(escapes(start)).toMatchObject({
      standStill: false,
      ...(answer !== 'beware' && { [answer]: true }),
    });
  });
});

describe.each([
  ['log', 'jump'],
  ['rider', 'stepAside'],
  ['volley', 'stepAside'],
])('a %s', (kind, answer) => {
  const start = ({ brawl, add }) => summon(brawl, kind, add(700, 260));

  test(`is signed "${answer}" inside a narrow picture, all through its warning`, () => {
    const field = arena();
    start(field);
    const [hazard] = field.brawl.hazards;
    for (; hazard.ticks < hazard.warningTicks; run(field.brawl, 1)) {
      const [sign] = answersOf((sheets) => stampHazard(sheets, hazard, hazard));
      expect(sign).toMatchObject({
        name: answer,
        x: expect.toSatisfy((x) => x > PICTURE.left && x < PICTURE.right),
      });
    }
  });

  test('is escaped in that way, and not in the other', () => {
    expect(escapes(start)).toEqual({ standStill: false, jump: false, stepAside: false, [answer]: true });
  });
});

test('a foe beyond the picture is pointed at from that edge, in red once it winds up', () => {
  const { brawl, add } = arena();
  const foe = add(600, 400);
  const pointed = () => signsOf((sheets) => stampPointer(sheets, brawl, foe, foe)).at(-1);
  expect(pointed()).toBeUndefined();
  foe.x = 720;
  expect(pointed()).toMatchObject({ name: 'foeBeyond', x: expect.closeTo(PICTURE.right, -2) });
  foe.x = 60;
  begin(brawl, foe, 'attack');
  expect(pointed()).toMatchObject({ name: 'threatBeyond', x: expect.closeTo(PICTURE.left, -2) });
});

test('a foe is unseen where it is brought on, and solid inside the view', () => {
  const xs = [VIEW.left - OFF_STAGE_PX, VIEW.left, VIEW.right, VIEW.right + OFF_STAGE_PX];
  expect(xs.map((x) => presenceAt({ view: VIEW }, x))).toEqual([0, 1, 1, 0]);
});

test('two heroes are numbered, and a lone one is not', () => {
  const marksOf = ({ brawl }) =>
    brawl.heroes.map((hero) => namesOf((sheets) => stampHeroMarks(sheets, brawl, hero, hero, 200)));
  expect(marksOf(arena())).toEqual([[]]);
  expect(marksOf(arena({ partner: 'sun' }))).toEqual([
    ['playerOneRing', 'playerOne'],
    ['playerTwoRing', 'playerTwo'],
  ]);
});
