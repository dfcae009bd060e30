import { batch, signal } from '@preact/signals-core';
import { FIGHTERS, wordsOf } from '../fighters/index.ts';
import { FULL_SPIRIT, canAfford } from '../rules/damage.ts';
import type { Lesson, LessonMove } from '../rules/lesson.ts';
import type { BoonName, Brawl, Fighter, FighterKind, HazardKind } from '../rules/state.ts';

export const KINDS_WITH_TIPS = Object.keys(FIGHTERS).filter((kind) => wordsOf(kind).tip);

const STORY_TICKS = 270;
const TIP_TICKS = { foe: 270, hazard: 160 };
/** A move that will not come is put off, so that it cannot hold up the rest of the lesson. */
const PROMPT_TICKS = 1200;

export type Tip = { readonly foe: FighterKind } | { readonly hazard: HazardKind };

/** Shares, from 0 to 1. */
const heroGauges = () => ({ health: signal(1), spirit: signal(0) });

/** What the HUD shows, one signal a value, so that the page is touched only where something has changed. */
export class HudState {
  readonly heroes = [heroGauges(), heroGauges()];
  /** A hero who waits for a player to raise them. */
  readonly fallen = signal<FighterKind | undefined>(undefined);
  readonly boss = signal<Fighter | undefined>(undefined);
  readonly bossHealth = signal(0);
  /** For player one, whose buttons are on the screen. */
  readonly affords = { skill: signal(false), super: signal(false) };
  readonly lives = signal(0);
  readonly score = signal(0);
  readonly combo = signal(0);
  readonly wave = signal(0);
  readonly boons = signal<readonly BoonName[]>([]);
  readonly lesson = signal<Lesson | undefined>(undefined);
  /** The move that the yard asks for, until all are done. */
  readonly prompt = signal<LessonMove | undefined>(undefined);
  readonly showsGo = signal(false);
  readonly showsStory = signal(false);
  readonly tip = signal<Tip | undefined>(undefined);

  private readonly met = new Set<string>();
  private promptTick = 0;
  private latestTip: { tip: Tip; tick: number } | undefined;

  /** `storyTicks` is how long ago the stage opened. */
  update(brawl: Brawl, storyTicks: number): void {
    const { heroes, fighters, lives, score, combo, showsGo, survival, lesson } = brawl;
    const boss = fighters.find(({ rank }) => rank !== 'plain');
    const showsStory = storyTicks < STORY_TICKS;
    batch(() => {
      for (const [seat, hero] of heroes.entries()) {
        this.heroes[seat]!.health.value = healthOf(hero);
        this.heroes[seat]!.spirit.value = hero.spirit / FULL_SPIRIT;
      }
      this.fallen.value = heroes.find(
        ({ id, action }) => action === 'down' && (id > 0 || brawl.setup.partner === 'human'),
      )?.kind;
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
      this.wave.value = survival?.wave ?? 0;
      // The rules add to these lists in place, which a signal would not notice.
      if (survival && survival.boons.length !== this.boons.peek().length)
        this.boons.value = [...survival.boons];
      if (lesson && lesson.done.length !== this.lesson.peek()?.done.length)
        this.lesson.value = { ...lesson, done: [...lesson.done] };
      if (lesson) this.updatePrompt(lesson, brawl.tick);
    });
  }

  private updatePrompt({ moves, done }: Lesson, tick: number): void {
    const prompt = this.prompt.peek();
    if (prompt && !done.includes(prompt) && tick < this.promptTick + PROMPT_TICKS) return;
    const later = prompt ? moves.slice(moves.indexOf(prompt) + 1) : [];
    this.prompt.value = [...later, ...moves].find((move) => !done.includes(move));
    this.promptTick = tick;
  }

  /** Each kind of foe and of hazard has its tip shown once, and one at a time. A new hazard cannot wait its turn. */
  private currentTip({ fighters, hazards, tick }: Brawl): Tip | undefined {
    const { latestTip: latest, met } = this;
    const hazard = hazards.find(({ kind, by }) => by === null && !met.has(kind))?.kind;
    if (
      latest &&
      tick >= latest.tick &&
      tick < latest.tick + TIP_TICKS['foe' in latest.tip ? 'foe' : 'hazard']
    ) {
      if (!hazard) return latest.tip;
      if ('foe' in latest.tip) met.delete(latest.tip.foe);
    }
    const foe = KINDS_WITH_TIPS.find(
      (kind) => !met.has(kind) && fighters.some((each) => each.kind === kind && each.hasEntered),
    );
    const tip = hazard ? { hazard } : foe ? { foe } : undefined;
    if (tip) met.add(hazard ?? foe!);
    this.latestTip = tip && { tip, tick };
    return tip;
  }
}

const healthOf = (fighter: Fighter | undefined) => (fighter ? Math.max(0, fighter.hp) / fighter.maxHp : 0);
