import { batch, effect, signal } from '@preact/signals-core';
import type { GameCanvas } from '../../../platform/game-canvas.ts';
import { playSound, prepareSounds } from '../../../platform/sound/effects.ts';
import { type Phase, PlayState } from '../../../shell/play-state.ts';
import { autosave } from '../../../shell/saves/autosave.ts';
import { protectStorage } from '../../../shell/saves/protect-storage.ts';
import { Session } from '../../../shell/session.ts';
import { vibrate } from '../../../shell/settings/vibrate.ts';
import { type Brawl, type BrawlEvent, TICK_MS } from '../rules/state.ts';
import { ALL_SOUNDS, soundsOf } from '../view/sounds.ts';
import { brawlerWords } from '../words.ts';
import type { Campaign } from './campaign.ts';
import { Field } from './field.ts';
import { HeroControls } from './hero-controls.ts';
import { HudState } from './hud-state.ts';
import { mountLayout } from './layout.tsx';

/** Input is ignored for this long after the end, while the last blow's effects finish. */
const FINALE_MS = 900;

/** Plays a campaign: ticks it with the player's input, and shows and sounds the result. */
export class BrawlSession extends Session {
  readonly game = new PlayState();
  readonly busy = signal(true);
  readonly hud = new HudState();
  readonly controls = new HeroControls(this.closed);

  readonly field: Field;
  private spareMs = 0;
  readonly campaign: Campaign;

  constructor(canvas: GameCanvas, campaign: Campaign, starts: 'playing' | 'paused') {
    super(canvas);
    this.campaign = campaign;
    this.game.phase.value = starts;
    this.updateHud();
    const { holder, unmount } = mountLayout(this);
    this.field = new Field(canvas, holder, campaign.brawl, campaign.choice.boxes, this.redraw);
    autosave(this, () => campaign.saver.value);
    this.onClose(
      unmount,
      this.field.close,
      // A press that closed a card must not also make the hero attack.
      effect(() => {
        if (!this.isLive.value) return undefined;
        this.controls.forgetPresses();
        return protectStorage;
      }),
    );
    this.start(holder, brawlerWords.canvas);
    void prepareSounds(ALL_SOUNDS);
  }

  /** From a brawl that is over to whichever comes next. */
  playAgain(): void {
    batch(() => {
      this.campaign.goOn();
      this.updateHud();
      this.game.play();
    });
  }

  override cover(): boolean {
    return super.cover() || !this.campaign.isFinished;
  }

  state(): unknown {
    return pageState(this.campaign.brawl.peek(), this.game.phase.peek());
  }

  protected frame(elapsedMs: number): boolean {
    if (this.isLive.peek()) this.advance(elapsedMs);
    const isAnimated = this.isLive.peek() || this.ignoresInput.peek();
    const fraction = this.game.phase.peek() === 'over' ? 1 : this.spareMs / TICK_MS;
    this.field.draw(fraction, isAnimated ? elapsedMs : 0);
    return isAnimated;
  }

  private advance(elapsedMs: number): void {
    const brawl = this.campaign.brawl.peek();
    this.controls.poll();
    for (this.spareMs += elapsedMs; this.spareMs >= TICK_MS && !brawl.end; this.spareMs -= TICK_MS) {
      const events = this.campaign.tick(this.controls.take());
      this.field.tick(events);
      giveFeedback(events, brawl);
    }
    this.updateHud();
    if (!brawl.end) return;
    this.spareMs = 0;
    this.ignoreInputFor(FINALE_MS);
    this.game.phase.value = 'over';
  }

  private updateHud(): void {
    this.hud.update(this.campaign.brawl.peek(), this.campaign.storyTicks);
  }
}

/** The page API's `BrawlerState`. */
function pageState({ tick, camera, fighters, stage, lives, score, heroes, end }: Brawl, phase: Phase) {
  return {
    game: 'brawler',
    phase,
    tick,
    camera: { x: camera.x, locked: camera.locked },
    fighters: fighters.map(({ id, kind, team, action, x, y, height, facing, hp }) => {
      return { id, kind, team, action, x, y, height, facing, hp };
    }),
    stage,
    lives,
    score,
    spirit: heroes[0].spirit,
    end,
  };
}

const VIBRATIONS_MS = { light: 8, heavy: 20, super: 45, struck: 60 };

/** Turns one tick into sound and vibration. */
function giveFeedback(events: readonly BrawlEvent[], brawl: Brawl): void {
  for (const sound of soundsOf(events, brawl)) playSound(sound);
  const blowsMs = events
    .filter((event) => event.type === 'hit')
    .map(({ victim, weight }) => VIBRATIONS_MS[victim === brawl.fighters[0]!.id ? 'struck' : weight]);
  if (blowsMs.length > 0) vibrate(Math.max(...blowsMs));
}
