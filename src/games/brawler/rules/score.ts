import type { Brawl } from './state.ts';

const COMBO_TICKS = 120;
const POINTS = { damage: 10, life: 2000, hp: 20 } as const;
/** Every five blows of a combo raise the multiplier, up to four. */
const MULTIPLIER = { blows: 5, most: 4 } as const;

export function scoreBlow(brawl: Brawl, damage: number): void {
  brawl.combo++;
  brawl.comboTicks = COMBO_TICKS;
  const multiplier = Math.min(MULTIPLIER.most, 1 + Math.floor(brawl.combo / MULTIPLIER.blows));
  brawl.score += damage * POINTS.damage * multiplier;
}

export function ageCombo(brawl: Brawl): void {
  if (brawl.comboTicks > 0) brawl.comboTicks--;
  else brawl.combo = 0;
}

export function scoreVictory(brawl: Brawl): void {
  brawl.score += brawl.lives * POINTS.life + brawl.heroes.reduce((sum, { hp }) => sum + hp * POINTS.hp, 0);
}
