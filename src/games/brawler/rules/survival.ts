/** Survival's round: a wave, a choice of boons, and the next wave. */
import { BOONS } from './boons.ts';
import { heal } from './damage.ts';
import { sendWave } from './progress.ts';
import { randomInt } from './random.ts';
import type { Wave } from './setup.ts';
import { BOON_NAMES, type BoonName, type Brawl, type Survival } from './state.ts';

const OFFER_SIZE = 3;
/** From the last foe's going to the offer, and on to the next wave if no choice held it up. */
const OFFER_TICKS = 40;
const NEXT_WAVE_TICKS = 90;
const REST_HP = 15;
const WAVE_POINTS = 500;

function drawOffer(brawl: Brawl, { boons }: Survival): BoonName[] {
  const left = BOON_NAMES.filter((name) => {
    const { repeats, needs } = BOONS[name];
    return (
      (repeats || !boons.includes(name)) &&
      (!needs || brawl.heroes.some(({ stats }) => stats.talent === needs))
    );
  });
  return Array.from({ length: OFFER_SIZE }, () => left.splice(randomInt(brawl, 0, left.length - 1), 1)[0]!);
}

function endWave(brawl: Brawl, survival: Survival): void {
  brawl.hazards = [];
  brawl.score += survival.wave * WAVE_POINTS;
  for (const hero of brawl.heroes) heal(hero, REST_HP);
  survival.offer = drawOffer(brawl, survival);
  brawl.events.push({ type: 'offered' });
}

/** Does nothing unless `index` is that of a boon on offer. */
export function takeBoon(brawl: Brawl, index: number): void {
  const { survival } = brawl;
  const name = survival?.offer[index];
  if (!name) return;
  survival.offer = [];
  survival.boons.push(name);
  BOONS[name].onTaken?.(brawl);
  brawl.clearTicks = OFFER_TICKS;
  brawl.events.push({ type: 'tookBoon' });
}

/** While the arena is empty. A boon is owed for each wave beaten. */
export function continueSurvival(brawl: Brawl, waveAt: (wave: number) => Wave): void {
  const survival = brawl.survival!;
  if (survival.offer.length > 0) return;
  if (survival.boons.length < brawl.waves) {
    if (brawl.clearTicks >= OFFER_TICKS && brawl.heroes.every(({ hp }) => hp > 0)) endWave(brawl, survival);
  } else if (brawl.clearTicks >= NEXT_WAVE_TICKS) {
    brawl.lock = survival.wave = brawl.waves + 1;
    sendWave(brawl, waveAt(survival.wave));
    brawl.events.push({ type: 'waveBegan' }, { type: 'checkpoint' });
  }
}
