import type { Layer } from '../../../platform/layer.ts';
import type { Place } from '../rules/state.ts';
import type { Burst } from './bursts.ts';
import type { CutOut, CutOuts } from './cut-out.ts';
import { easeOut } from './easing.ts';

const MOST_PARTICLES = 120;
/** When calm, nothing flies: a bloom is shown still and smaller, so that a blow can still be read. */
const CALM_SIZE = 0.7;
const CARRY = 0.7;

interface Particle {
  readonly burst: Burst;
  readonly cutOut: CutOut;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly reach: number;
  readonly toward: number;
  ageMs: number;
}

/** Sparks, scraps and dust. */
export class EffectsView {
  private particles: Particle[] = [];
  private readonly props: CutOuts;

  constructor(props: CutOuts) {
    this.props = props;
  }

  /** `toward` is 1 or -1 if a blow carries the pieces along x. */
  add(bursts: readonly Burst[], { x, y, height }: Place, toward = 0): void {
    for (const burst of bursts) {
      for (let index = 0; index < burst.count && this.particles.length < MOST_PARTICLES; index++) {
        this.particles.push({
          burst,
          cutOut: this.props.of(burst.pieces[index % burst.pieces.length]!),
          x,
          y: y - height - (burst.lift ?? 0),
          angle: (2 * Math.PI * (index + 0.6 * Math.random())) / burst.count,
          reach: (burst.reach ?? 0) * (0.55 + 0.45 * Math.random()),
          toward,
          ageMs: 0,
        });
      }
    }
  }

  age(elapsedMs: number): void {
    for (const particle of this.particles) particle.ageMs += elapsedMs;
    this.particles = this.particles.filter(({ ageMs, burst }) => ageMs < burst.ms);
  }

  stamp(behind: Layer, inFront: Layer, calm: boolean): void {
    for (const { burst, cutOut, x, y, angle, reach, toward, ageMs } of this.particles) {
      const { motion, fall = 0, spin = 0 } = burst;
      const layer = burst.isBehind ? behind : inFront;
      if (calm) {
        if (motion === 'bloom') cutOut.stamp(layer, x, y, 0, burst.size * CALM_SIZE);
        continue;
      }
      const through = ageMs / burst.ms;
      const out = easeOut(through);
      const size = burst.size * (1 - through ** 4) * (motion === 'tumble' ? 1 : 0.55 + 0.55 * out);
      const rise = Math.sin(angle) * reach * out * (motion === 'drift' ? 0.12 : 1);
      const [atX, atY] = [
        x + (Math.cos(angle) + CARRY * toward) * reach * out,
        y + rise + fall * through ** 2,
      ];
      const flutter = motion === 'tumble' ? Math.cos(through * 8 + angle) : 1;
      cutOut.stamp(layer, atX, atY, spin && angle + spin * through, size, size * flutter);
    }
  }
}
