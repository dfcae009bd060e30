import { batch, effect, signal } from '@preact/signals-core';
import type { GameCanvas } from '../../../platform/game-canvas.ts';
import type { Press } from '../../../platform/input/controls.ts';
import { playSound, prepareSounds } from '../../../platform/sound/effects.ts';
import { PlayState } from '../../../shell/play-state.ts';
import { navigate } from '../../../shell/router.ts';
import { autosave } from '../../../shell/saves/autosave.ts';
import { protectStorage } from '../../../shell/saves/protect-storage.ts';
import type { Music } from '../../../shell/screen.ts';
import { Session } from '../../../shell/session.ts';
import { vibrate } from '../../../shell/settings/vibrate.ts';
import { type Input, NO_INPUT } from '../rules/input.ts';
import { type Brawl, type BrawlEvent, TICK_MS, otherHero } from '../rules/state.ts';
import { ALL_SOUNDS, soundsOf, tuneOf } from '../view/sounds.ts';
import { brawlerWords } from '../words.ts';
import { BoonChoice } from './boon-choice.ts';
import type { Campaign } from './campaign.ts';
import { Field } from './field.ts';
import { HeroControls } from './hero-controls.ts';
import { HudState } from './hud-state.ts';
import { mountLayout } from './layout.tsx';
import { newGameLink } from './link.ts';
import { pageState } from './page-state.ts';

/** Input is ignored for this long after the end, while the last blow's effects finish. */
const FINALE_MS = 900;
/** So that a double press does not skip the ending. */
const DOUBLE_PRESS_MS = 400;

/** Plays a campaign: ticks it with the player's input, and shows and sounds the result. */
export class BrawlSession extends Session {
  readonly game = new PlayState();
  readonly busy = signal(true);
  readonly hud = new HudState();
  readonly boons = new BoonChoice();
  /** The last stage's card has been read, and the ending has taken its place. */
  readonly showsEnding = signal(false);
  readonly controls: HeroControls;

  readonly field: Field;
  private readonly dueTune = signal<Music | undefined>(undefined);
  private spareMs = 0;
  readonly campaign: Campaign;

  constructor(canvas: GameCanvas, campaign: Campaign, starts: 'playing' | 'paused') {
    super(canvas);
    this.campaign = campaign;
    const humans = campaign.choice.partner === 'human' ? 2 : 1;
    this.controls = new HeroControls(humans, () => this.isLive.peek(), this.closed);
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
    prepareSounds(ALL_SOUNDS);
  }

  /** From a brawl that is over to whatever its card's red button names. */
  playAgain(): void {
    const { choice, brawl, isFinished } = this.campaign;
    if (choice.stage === 'yard') this.leaveYard();
    else if (this.showsEnding.peek()) navigate(newGameLink({ ...choice, hero: otherHero(choice.hero) }, '1'));
    else if (isFinished && brawl.peek().end === 'cleared') {
      this.ignoreInputFor(DOUBLE_PRESS_MS);
      this.showsEnding.value = true;
    } else {
      batch(() => {
        this.campaign.goOn();
        this.updateHud();
        this.game.play();
      });
    }
  }

  leaveYard(): void {
    navigate(newGameLink(this.campaign.choice, '1'));
  }

  override cover(): boolean {
    return super.cover() || !this.campaign.isFinished;
  }

  state(): unknown {
    return pageState(this.campaign.brawl.peek(), this.game.phase.peek());
  }

  protected override tune(): Music | undefined {
    return this.dueTune.value;
  }

  protected override obey(press: Press): void {
    if (!this.isLive.peek() || !this.boons.obey(press)) super.obey(press);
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
      const events = this.campaign.tick(...this.nextInputs(brawl));
      this.field.tick(events);
      giveFeedback(events, brawl);
    }
    this.updateHud();
    if (!brawl.end) return;
    this.spareMs = 0;
    this.ignoreInputFor(FINALE_MS);
    this.game.phase.value = 'over';
  }

  /** While boons are on offer the keys are for choosing, and the heroes stand still. */
  private nextInputs({ survival }: Brawl): [Input, Input?] {
    const [first, second] = this.controls.take(Math.floor(this.spareMs / TICK_MS - 1) * TICK_MS);
    return survival?.offer.length ? [{ ...NO_INPUT, boon: this.boons.take() }] : [first!, second];
  }

  private updateHud(): void {
    const brawl = this.campaign.brawl.peek();
    this.hud.update(brawl, this.campaign.storyTicks);
    this.dueTune.value = tuneOf(brawl);
    this.boons.update(brawl.survival?.offer ?? [], performance.now(), this.controls.lastButtonMs);
  }
}

const VIBRATIONS_MS = { light: 8, heavy: 20, super: 45, struck: 60 };

/** Turns one tick into sound and vibration. */
function giveFeedback(events: readonly BrawlEvent[], brawl: Brawl): void {
  for (const sound of soundsOf(events, brawl)) playSound(sound);
  // The phone is in player one's hands.
  const { id } = brawl.heroes[0];
  const blowsMs = events
    .filter((event) => event.type === 'hit')
    .filter(({ by, victim }) => by === id || victim === id)
    .map(({ victim, weight }) => VIBRATIONS_MS[victim === id ? 'struck' : weight]);
  if (blowsMs.length > 0) vibrate(Math.max(...blowsMs));
}
