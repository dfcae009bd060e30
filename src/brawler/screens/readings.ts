import { batch, signal } from '@preact/signals-core';
import { FULL_SPIRIT, canAfford } from '../rules/damage.ts';
import type { Brawl, Fighter } from '../rules/state.ts';

const STORY_TICKS = 270;

/** What the HUD shows, one signal a value, so that the page is touched only where something has changed. */
export class Readings {
  /** Shares, from 0 to 1. */
  readonly health = signal(1);
  readonly spirit = signal(0);
  readonly bossHealth = signal(0);

  readonly boss = signal<Fighter | undefined>(undefined);
  readonly affords = { skill: signal(false), super: signal(false) };
  readonly lives = signal(0);
  readonly score = signal(0);
  readonly combo = signal(0);
  readonly showsGo = signal(false);
  readonly showsStory = signal(false);

  /** `storyTicks` is how long ago the stage opened. */
  take(brawl: Brawl, storyTicks: number): void {
    const { fighters, spirit, lives, score, combo, showsGo } = brawl;
    const boss = fighters.find(({ rank }) => rank !== 'plain');
    batch(() => {
      this.health.value = healthOf(fighters[0]);
      this.spirit.value = spirit / FULL_SPIRIT;
      this.affords.skill.value = canAfford(brawl, 'skill');
      this.affords.super.value = canAfford(brawl, 'super');
      this.bossHealth.value = healthOf(boss);
      this.boss.value = boss;
      this.lives.value = lives;
      this.score.value = score;
      this.combo.value = combo;
      this.showsGo.value = showsGo;
      this.showsStory.value = storyTicks < STORY_TICKS;
    });
  }
}

const healthOf = (fighter: Fighter | undefined) => (fighter ? Math.max(0, fighter.hp) / fighter.maxHp : 0);
