/** Each move, done through real keys and touches in the way that its description suggests. */
import { heroOf } from './support/brawls.ts';
import { expect, test } from './support/test.ts';

const YARD = '#/brawler?stage=yard&still=on&seed=1';

// Software WebGL is slow to fill pixels, and these tests look at none.
test.use({ deviceScaleFactor: 0.25, viewport: { width: 568, height: 320 } });

/** Each device's way to hold a direction, to run, and to press, hold or let go of a button. */
const HANDS = {
  async keys({ page: { keyboard } }) {
    const keys = { Attack: 'KeyJ', Jump: 'KeyK', Skill: 'KeyL', Super: 'KeyI' };
    let held;
    const walk = async (way) => {
      if (held) await keyboard.up(held);
      held = { left: 'KeyA', right: 'KeyD', down: 'KeyS' }[way];
      if (held) await keyboard.down(held);
    };
    return {
      walk,
      run: async () => (await keyboard.press('KeyD'), walk('right')),
      down: (name) => keyboard.down(keys[name]),
      up: (name) => keyboard.up(keys[name]),
    };
  },

  /** The left thumb never lifts. */
  async touch(player) {
    const grip = [100, 200];
    let thumb = grip;
    const push = (x, y) => player.touch('touchMove', (thumb = [grip[0] + x, grip[1] + y]));
    await player.touch('touchStart', grip);
    return {
      walk: (way) => push({ left: -30, right: 30 }[way] ?? 0, way === 'down' ? 30 : 0),
      run: () => push(55, 0),
      down: async (name) => player.touch('touchStart', thumb, await player.centreOf(name)),
      up: () => player.liftSecondFinger(),
    };
  },
};

for (const [device, handsOf] of Object.entries(HANDS)) {
  async function enterYard(player, hero) {
    await player.open(`${YARD}&hero=${hero}`);
    const hands = await handsOf(player);
    const pass = (ms) => player.page.clock.fastForward(ms);
    return {
      ...hands,
      pass,
      /** Each tap is over before the next tick. */
      tap: async (name, thenMs) => (await hands.down(name), await hands.up(name), pass(thenMs)),
      learnt: async () => (await player.state()).learnt,
      passUntil: async (isThere, ms = 100) => {
        for (let waits = 0; waits < 60 && !isThere(await player.state()); waits++) await pass(ms);
      },
    };
  }

  test(`by ${device}, three taps of Attack are a heavy blow, however quick`, async ({ player }) => {
    const { tap, pass } = await enterYard(player, 'huang');
    for (const gapMs of [100, 133, 0]) {
      const actions = [];
      for (let taps = 0; taps < 3; taps++) await tap('Attack', gapMs);
      // A whole frame later, the heavy blow may already have begun.
      actions.push((await pass(34), await heroOf(player)).action);
      for (let frames = 0; frames < 8; frames++) actions.push((await pass(240), await heroOf(player)).action);
      expect([...new Set(actions)], `${gapMs} ms apart`).toEqual(['attack', 'bigAttack', 'stand']);
    }
  });

  test(`by ${device}, Attack 120 px from a foe is a dash, and then it can be grabbed and thrown`, async ({
    player,
  }) => {
    const { walk, run, tap, pass, passUntil, learnt } = await enterYard(player, 'huang');
    const gapOf = ({ fighters: [hero, foe] }) => (foe ? foe.x - hero.x : Infinity);
    await walk('down');
    await passUntil(({ fighters }) => fighters[0].y > 335);
    await run();
    await passUntil((state) => gapOf(state) < 190, 200);
    await passUntil((state) => gapOf(state) < 125, 17);
    expect(gapOf(await player.state())).toBeGreaterThan(110);
    await tap('Attack', 34);
    expect((await heroOf(player)).action).toBe('dash');

    await walk();
    await pass(240);
    await passUntil(({ fighters }) => fighters[1].action === 'stand', 240);
    await walk(gapOf(await player.state()) > 0 ? 'right' : 'left');
    await passUntil(({ fighters }) => fighters[0].action === 'grab');
    await tap('Attack', 240);
    expect(await learnt()).toEqual(['run', 'dash', 'grab', 'throw']);
  });

  test(`by ${device}, Huang Zhong shoots and Sun Shangxiang rolls`, async ({ player }) => {
    const huang = await enterYard(player, 'huang');
    await huang.down('Attack');
    await player.wait(1200);
    expect((await heroOf(player)).action).toBe('draw');
    await huang.up('Attack');
    await huang.pass(50);
    expect(await huang.learnt()).toEqual(['attack', 'shoot']);
    if (device === 'touch') await player.touch('touchEnd');

    const { tap, learnt } = await enterYard(player, 'sun');
    await tap('Attack', 130);
    await tap('Jump', 240);
    await player.wait(240);
    await tap('Jump', 200);
    await tap('Attack', 240);
    await player.wait(480);
    await tap('Skill', 240);
    await player.wait(720);
    await tap('Super', 240);
    expect(await learnt()).toEqual(['attack', 'roll', 'jump', 'jumpAttack', 'skill', 'super']);
    await expect(player.page.getByRole('img', { name: 'Moves done: 6 of 13' })).toBeVisible();
  });
}

test('K up to 150 ms after S is a dash, and with S long held it is a jump', async ({ player, page }) => {
  await player.open(YARD);
  const actions = [];
  for (const gapMs of [70, 150, 240]) {
    await page.keyboard.down('KeyS');
    await page.clock.fastForward(gapMs);
    await page.keyboard.press('KeyK');
    await page.clock.fastForward(50);
    actions.push((await heroOf(player)).action);
    await page.keyboard.up('KeyS');
    await player.wait(960);
  }
  expect(actions).toEqual(['dash', 'dash', 'jump']);
});
