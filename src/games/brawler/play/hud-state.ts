import { batch, signal } from '@preact/signals-core';
import { FULL_SPIRIT, canAfford } from '../rules/damage.ts';
import { type Brawl, type Fighter, VIEW } from '../rules/state.ts';
import { Introductions, type Soldier } from './introductions.ts';

const STORY_TICKS = 270;
/** The bottom corners of the view, which the thumbs' controls cover in landscape. */
const CORNER = { left: 150, right: 190, top: 290 };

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
  readonly tip = signal<Soldier | undefined>(undefined);
  /** Whether a fighter is under the controls on that side. */
  readonly isUnder = { left: signal(false), right: signal(false) };

  private readonly introductions = new Introductions();

  /** `storyTicks` is how long ago the stage opened. */
  take(brawl: Brawl, storyTicks: number): void {
    const { fighters, spirit, lives, score, combo, showsGo } = brawl;
    const boss = fighters.find(({ rank }) => rank !== 'plain');
    const nearXs = fighters.filter(({ y }) => y > CORNER.top).map(({ x }) => x - brawl.camera.x);
    const showsStory = storyTicks < STORY_TICKS;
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
      this.showsStory.value = showsStory;
      this.tip.value = showsStory ? undefined : this.introductions.current(brawl);
      this.isUnder.left.value = nearXs.some((x) => x < CORNER.left);
      this.isUnder.right.value = nearXs.some((x) => x > VIEW.width - CORNER.right);
    });
  }
}

const healthOf = (fighter: Fighter | undefined) => (fighter ? Math.max(0, fighter.hp) / fighter.maxHp : 0);
