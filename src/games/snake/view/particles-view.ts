import { Layer } from '../../../platform/layer.ts';
import type { Cell } from '../rules/grid.ts';
import type { BoardAtlas } from './board-atlas.ts';

const SHAPES = ['petalScrap', 'lozengeScrap', 'crescentScrap', 'toothScrap'] as const;
/** A fast replay can eat more quickly than particles land. */
const MOST_PARTICLES = 240;

const RESERVED_PARTICLES = 9;

export interface Burst {
  readonly count: number;
  readonly reachCells: number;
  readonly fallCells: number;
  readonly size: number;
  readonly ms: number;
}

interface Particle {
  readonly burst: Burst;
  readonly cell: Cell;
  readonly shape: (typeof SHAPES)[number];
  readonly angle: number;
  readonly reach: number;
  ageMs: number;
}

/** Bits of paper that fly out, tumble and shrink away. */
export class ParticlesView {
  readonly layer = new Layer();
  private particles: Particle[] = [];
  private readonly atlas: BoardAtlas;

  constructor(atlas: BoardAtlas) {
    this.atlas = atlas;
    this.layer.reserve(RESERVED_PARTICLES, atlas.sprites.petalScrap);
  }

  clear(): void {
    this.particles = [];
  }

  scatter(cell: Cell, burst: Burst, delayMs: number): void {
    for (let index = 0; index < burst.count && this.particles.length < MOST_PARTICLES; index++) {
      const angle = ((index + Math.random()) / burst.count) * 2 * Math.PI;
      const shape = SHAPES[index % SHAPES.length]!;
      this.particles.push({ burst, cell, shape, angle, reach: 0.5 + Math.random() / 2, ageMs: -delayMs });
    }
  }

  draw(elapsedMs: number): void {
    const { atlas, layer } = this;
    layer.begin();
    let flying = 0;
    for (const particle of this.particles) {
      particle.ageMs += elapsedMs;
      const { burst, cell, angle } = particle;
      const through = Math.max(0, particle.ageMs / burst.ms);
      if (through >= 1) continue;
      this.particles[flying++] = particle;
      const out = particle.reach * burst.reachCells * atlas.cellPx * (1 - (1 - through) ** 3);
      const fall = burst.fallCells * atlas.cellPx * through ** 2;
      const size = through > 0 ? burst.size * (1 - through ** 3) : 0;
      const [x, y] = [atlas.x(cell) + Math.cos(angle) * out, atlas.y(cell) + Math.sin(angle) * out + fall];
      const flutter = Math.cos(through * 9 * particle.reach);
      layer.stamp(atlas.sprites[particle.shape], x, y, angle + through * 5, size, size * flutter);
    }
    this.particles.length = flying;
    layer.end();
  }
}
