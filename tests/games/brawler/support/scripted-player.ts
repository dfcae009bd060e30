import { framesOf, phaseOf, reachOf } from '../../../../src/games/brawler/rules/frames.ts';
import type { Button, Input } from '../../../../src/games/brawler/rules/input.ts';
import { FLOOR, type Brawl } from '../../../../src/games/brawler/rules/state.ts';

export type Player = (brawl: Brawl) => Input;

/** A quarter of a second to react, and six presses a second. */
const REACTION_TICKS = 15;
const PRESS_TICKS = 10;

const toward = (gap: number, slack: number) => (Math.abs(gap) > slack ? Math.sign(gap) : 0);
const isOnScreen = ({ camera }: Brawl, x: number) => x > camera.x + 10 && x < camera.x + 790;

/** What is on the screen: places, poses, and the signal of a wind-up. The reach of a move is learnt by playing. */
function glance(brawl: Brawl) {
  return {
    enemies: brawl.fighters
      .filter(({ team, hp, x }) => team === 'enemy' && hp > 0 && isOnScreen(brawl, x))
      .map((enemy) => ({
        x: enemy.x,
        y: enemy.y,
        isBoss: enemy.rank !== 'plain',
        hasShield: enemy.kind === 'shieldBearer',
        isDown: enemy.action === 'fall',
        forward: enemy.facing === 'right' ? 1 : -1,
        threatPx: ['windUp', 'active'].includes(phaseOf(brawl, enemy) ?? '')
          ? reachOf(framesOf(brawl, enemy)) + 45
          : 0,
      })),
    items: brawl.items.filter(({ x }) => isOnScreen(brawl, x)).map((item) => ({ ...item })),
    showsGo: brawl.showsGo,
  };
}

type Sight = ReturnType<typeof glance>;
type Hero = Brawl['fighters'][0];
type Plan = { x?: number; y?: number; runs?: boolean; press?: Button[] };

function dodge(hero: Hero, { enemies, items }: Sight): Plan | undefined {
  const arrows = items
    .filter(({ kind }) => kind === 'arrow')
    .map(({ x, y, facing }) => ({ x, y, forward: facing === 'right' ? 1 : -1, threatPx: 400 }));
  const threat = [...enemies, ...arrows].find(({ x, y, forward, threatPx }) => {
    const aheadPx = (hero.x - x) * forward;
    return threatPx > 0 && aheadPx > -60 && aheadPx < threatPx && Math.abs(hero.y - y) < 44;
  });
  if (!threat) return undefined;
  if (Math.abs(hero.y - threat.y) > 34) return {};
  const goesUp = threat.y > FLOOR.bottom - 36 || (hero.y < threat.y && threat.y > FLOOR.top + 36);
  return { y: goesUp ? -1 : 1, runs: true };
}

function strike(hero: Hero, target: { x: number; y: number }, ...press: Button[]): Plan {
  const [across, down] = [target.x - hero.x, target.y - hero.y];
  if (Math.abs(across) > 105 || Math.abs(down) > 24) return { x: toward(across, 90), y: toward(down, 18) };
  return { x: across * (hero.facing === 'right' ? 1 : -1) < 0 ? Math.sign(across) : 0, press };
}

function fight(hero: Hero, { enemies }: Sight, spirit: number, dashes = true): Plan | undefined {
  const distance = ({ x, y, isDown }: Sight['enemies'][number]) =>
    Math.abs(x - hero.x) + Math.abs(y - hero.y) * 2 + (isDown ? 1000 : 0);
  const [target] = enemies.toSorted((one, other) => distance(one) - distance(other));
  if (!target) return undefined;
  // A boss gets up swinging, so wait for it out of line.
  const waitY = target.y + (target.isBoss ? (target.y > 350 ? -26 : 26) : 0);
  if (target.isDown) return { x: toward(target.x - hero.x, 100), y: toward(waitY - hero.y, 3) };
  const facesShield = target.hasShield && (hero.x - target.x) * target.forward > 0;
  if (dashes && facesShield) return strike(hero, target, 'down', 'jump');
  const crowd = enemies.filter((enemy) => distance(enemy) < 190).length;
  if (spirit >= 100 && (target.isBoss || crowd > 1)) return strike(hero, target, 'super');
  return strike(hero, target, spirit >= 25 && crowd > 2 ? 'skill' : 'attack');
}

function forage(hero: Hero, { items }: Sight): Plan | undefined {
  const item = items.find(({ kind }) => kind !== 'arrow');
  if (!item) return undefined;
  if (item.kind === 'jar') return strike(hero, item, 'attack');
  return { x: toward(item.x - hero.x, 10), y: toward(item.y - hero.y, 10) };
}

function playerOf(decide: (hero: Hero, sight: Sight, spirit: number) => Plan): Player {
  const sights: Sight[] = [];
  let pressedAt = -PRESS_TICKS;
  return (brawl) => {
    sights.push(glance(brawl));
    const sight = sights.length > REACTION_TICKS ? sights.shift() : undefined;
    const {
      x = 0,
      y = 0,
      runs = false,
      press,
    } = sight ? decide(brawl.fighters[0], sight, brawl.heroes[0].spirit) : {};
    if (!press || brawl.tick - pressedAt < PRESS_TICKS) return { x, y, runs, pressed: [] };
    pressedAt = brawl.tick;
    return { x, y, runs, pressed: press };
  };
}

/** Steps out of the way of signalled attacks, fights the nearest enemy, breaks jars and follows the GO sign. */
export const scriptedPlayer = (): Player =>
  playerOf(
    (hero, sight, spirit) =>
      dodge(hero, sight) ?? fight(hero, sight, spirit) ?? forage(hero, sight) ?? { x: sight.showsGo ? 1 : 0 },
  );

/** Walks at the nearest enemy, or onward, and mashes Attack whenever one is near. */
export const masher = (): Player => playerOf((hero, sight) => fight(hero, sight, 0, false) ?? { x: 1 });
