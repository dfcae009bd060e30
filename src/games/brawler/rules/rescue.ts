/** What becomes of a hero with no health left: raised by the partner, or up again at the cost of a life. */
import { begin, showFrame } from './frames.ts';
import { sharesDepth } from './geometry.ts';
import { FALL_FRAME } from './knock-down.ts';
import type { Brawl, Hero } from './state.ts';

export const DOWN_TICKS = 420;
export const RAISE_TICKS = 60;
const LEAST_RAISED_HP = 20;
const REACH = { acrossPx: 70, depthPx: 40 } as const;

export const fallenBeside = ({ heroes }: Brawl, hero: Hero): Hero | undefined =>
  heroes.find(
    (other) =>
      other.action === 'down' &&
      Math.abs(other.x - hero.x) < REACH.acrossPx &&
      sharesDepth(hero, other, REACH.depthPx),
  );

function revive(brawl: Brawl, hero: Hero, hp: number): void {
  hero.hp = hp;
  if (hero.action !== 'down') return;
  begin(brawl, hero, 'fall');
  showFrame(brawl, hero, FALL_FRAME.rising);
}

/** One life brings back all who have fallen. */
function loseLife(brawl: Brawl, hero: Hero): void {
  brawl.events.push({ type: 'lostLife', fighter: hero.id });
  if (!brawl.setup.stage.isLesson) brawl.lives--;
  if (brawl.lives === 0) brawl.end = 'defeated';
  else for (const each of brawl.heroes) if (each.hp <= 0) revive(brawl, each, each.maxHp);
}

function awaitPartner(brawl: Brawl, hero: Hero): void {
  const isTended = brawl.heroes.some(({ action }) => action === 'raise');
  const isSafe = brawl.fighters.length === brawl.heroes.length;
  if (isTended || isSafe) hero.raisedTicks++;
  // The last life is never taken while the partner fights on.
  else if (brawl.lives > 1 && --hero.downTicks === 0) return loseLife(brawl, hero);
  if (hero.raisedTicks < RAISE_TICKS) return;
  brawl.events.push({ type: 'raised', fighter: hero.id });
  // If it cost nothing, a pair with one careful player would never lose a life.
  const partner = brawl.heroes.find((other) => other !== hero)!;
  const givenHp = Math.floor(partner.hp / 2);
  partner.hp -= givenHp;
  revive(brawl, hero, Math.max(LEAST_RAISED_HP, givenHp));
}

export function tendFallen(brawl: Brawl, hero: Hero): void {
  if (hero.hp > 0 || brawl.end) return;
  if (hero.action === 'down') return awaitPartner(brawl, hero);
  if (hero.frame !== FALL_FRAME.lying || hero.frameTicks < hero.frameLength) return;
  if (brawl.heroes.every(({ hp }) => hp <= 0)) return loseLife(brawl, hero);
  begin(brawl, hero, 'down');
  hero.downTicks = DOWN_TICKS;
  hero.raisedTicks = 0;
  brawl.events.push({ type: 'downed', fighter: hero.id });
}
