import { batch, signal } from '@preact/signals-core';
import type { Press } from '../../../platform/input/controls.ts';
import type { BoonName } from '../rules/state.ts';

/** An offer opens once the buttons have been left alone for this long. */
const QUIET_MS = 700;
const STEPS: Partial<Record<Press['control'], number>> = { left: -1, up: -1, right: 1, down: 1 };
/** The keyboard's later clusters are the keys that attack and jump. */
const MOVING_CLUSTERS = 2;

/** Choosing one of Survival's boons. It takes a pause, a pick and a confirmation, so mashing chooses nothing. */
export class BoonChoice {
  readonly offer = signal<readonly BoonName[]>([]);
  readonly isOpen = signal(false);
  readonly picked = signal<number | undefined>(undefined);

  private offeredMs = 0;
  private confirmed: number | undefined;

  update(offer: readonly BoonName[], nowMs: number, lastButtonMs: number): void {
    batch(() => {
      if (offer.join() !== this.offer.peek().join()) {
        this.offer.value = offer;
        this.offeredMs = nowMs;
        this.isOpen.value = false;
        this.picked.value = undefined;
      }
      if (offer.length > 0 && nowMs - Math.max(this.offeredMs, lastButtonMs) >= QUIET_MS)
        this.isOpen.value = true;
    });
  }

  /** Returns whether the press was for the choice. */
  obey({ control, source, unit = 0 }: Press): boolean {
    const { length } = this.offer.peek();
    const step = STEPS[control];
    // Space confirms, but Start still pauses.
    const confirms = control === 'confirm' || (control === 'action' && source === 'keyboard');
    if (length === 0 || !(step || confirms)) return false;
    if (!this.isOpen.peek() || source === 'swipe' || (source === 'keyboard' && unit >= MOVING_CLUSTERS))
      return true;
    if (step) this.picked.value = ((this.picked.peek() ?? (step > 0 ? -1 : 0)) + step + length) % length;
    else this.confirm();
    return true;
  }

  confirm(): void {
    this.confirmed = this.picked.peek();
  }

  /** The index of the boon that has been confirmed, once. */
  take(): number | undefined {
    const { confirmed } = this;
    this.confirmed = undefined;
    return confirmed;
  }
}
