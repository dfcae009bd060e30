import { batch, signal } from '@preact/signals-core';
import { FIGHTERS, wordsOf } from '../fighters/index.ts';
import { FULL_SPIRIT, canAfford } from '../rules/damage.ts';
import { type Brawl, type Fighter, type FighterKind, VIEW } from '../rules/state.ts';

export const KINDS_WITH_TIPS = Object.keys(FIGHTERS).filter((kind) => wordsOf(kind).tip);

const STORY_TICKS = 270;
const TIP_TICKS = 270;
/** The bottom corners of the view, which the thumbs' controls cover in landscape. */
const CORNER = { left: 150, right: 190, top: 290 };

/** What the HUD shows, one signal a value, so that the page is touched only where something has changed. */
export class HudState {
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
  readonly tip = signal<FighterKind | undefined>(undefined);
  /** Whether a fighter is under the controls on that side. */
  readonly isUnder = { left: signal(false), right: signal(false) };

  private readonly met = new Set<FighterKind>();
  private latestTip: { kind: FighterKind; tick: number } | undefined;

  /** `storyTicks` is how long ago the stage opened. */
  update(brawl: Brawl, storyTicks: number): void {
    const { fighters, heroes, lives, score, combo, showsGo } = brawl;
    const boss = fighters.find(({ rank }) => rank !== 'plain');
    const nearXs = fighters.filter(({ y }) => y > CORNER.top).map(({ x }) => x - brawl.camera.x);
    const showsStory = storyTicks < STORY_TICKS;
    batch(() => {
      this.health.value = healthOf(fighters[0]);
      this.spirit.value = heroes[0].spirit / FULL_SPIRIT;
      this.affords.skill.value = canAfford(heroes[0], 'skill');
      this.affords.super.value = canAfford(heroes[0], 'super');
      this.bossHealth.value = healthOf(boss);
      this.boss.value = boss;
      this.lives.value = lives;
      this.score.value = score;
      this.combo.value = combo;
      this.showsGo.value = showsGo;
      this.showsStory.value = showsStory;
      this.tip.value = showsStory ? undefined : this.currentTip(brawl);
      this.isUnder.left.value = nearXs.some((x) => x < CORNER.left);
      this.isUnder.right.value = nearXs.some((x) => x > VIEW.width - CORNER.right);
    });
  }

  /** Each kind of soldier has its tip shown once, and one at a time. */
  private currentTip({ fighters, tick }: Brawl): FighterKind | undefined {
    const { latestTip: latest, met } = this;
    if (latest && tick >= latest.tick && tick < latest.tick + TIP_TICKS) return latest.kind;
    const kind = KINDS_WITH_TIPS.find(
      (soldier) => !met.has(soldier) && fighters.some((foe) => foe.kind === soldier && foe.hasEntered),
    );
    if (kind) met.add(kind);
    this.latestTip = kind ? { kind, tick } : undefined;
    return kind;
  }
}

const healthOf = (fighter: Fighter | undefined) => (fighter ? Math.max(0, fighter.hp) / fighter.maxHp : 0);
