import type { Brawl, FighterKind } from '../rules/state.ts';
import { brawlerWords } from '../words.ts';

const TIP_TICKS = 270;

export type Soldier = keyof typeof brawlerWords.answers;
export const SOLDIERS = Object.keys(brawlerWords.answers) as Soldier[];

/** Introduces each kind of soldier once, and one at a time. */
export class Introductions {
  private readonly met = new Set<FighterKind>();
  private latest: { kind: Soldier; tick: number } | undefined;

  /** Whose tip belongs on the screen now. */
  current({ fighters, tick }: Brawl): Soldier | undefined {
    const { latest, met } = this;
    if (latest && tick >= latest.tick && tick < latest.tick + TIP_TICKS) return latest.kind;
    const kind = SOLDIERS.find(
      (soldier) => !met.has(soldier) && fighters.some((foe) => foe.kind === soldier && foe.hasEntered),
    );
    if (kind) met.add(kind);
    this.latest = kind && { kind, tick };
    return kind;
  }
}
