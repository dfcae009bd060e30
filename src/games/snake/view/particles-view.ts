import { Layer } from '../../../platform/layer.ts';
import type { Cell } from '../rules/grid.ts';
import type { Kit } from './board-atlas.ts';

const SHAPES = ['petalScrap', 'lozengeScrap', 'crescentScrap', 'toothScrap'] as const;
/** A fast replay can eat more quickly than scraps land. */
const MOST_SCRAPS = 240;

const RESERVED_SCRAPS = 9;

export interface Burst {
  readonly count: number;
  readonly reachCells: number;
  readonly fallCells: number;
  readonly size: number;
  readonly ms: number;
}

interface Scrap {
  readonly burst: Burst;
  readonly cell: Cell;
  readonly shape: (typeof SHAPES)[number];
  readonly angle: number;
  readonly reach: number;
  ageMs: number;
}

/** Bits of paper that fly out, tumble and shrink away. */
export class ScrapsView {
  readonly layer = new Layer();
  private scraps: Scrap[] = [];

  constructor(private readonly kit: Kit) {
    this.layer.reserve(RESERVED_SCRAPS, kit.sprites.petalScrap);
  }

  clear(): void {
    this.scraps = [];
  }

  scatter(cell: Cell, burst: Burst, delayMs: number): void {
    for (let index = 0; index < burst.count && this.scraps.length < MOST_SCRAPS; index++) {
      const angle = ((index + Math.random()) / burst.count) * 2 * Math.PI;
      const shape = SHAPES[index % SHAPES.length]!;
      this.scraps.push({ burst, cell, shape, angle, reach: 0.5 + Math.random() / 2, ageMs: -delayMs });
    }
  }

  draw(elapsedMs: number): void {
    const { kit, layer } = this;
    layer.begin();
    let flying = 0;
    for (const scrap of this.scraps) {
      scrap.ageMs += elapsedMs;
      const { burst, cell, angle } = scrap;
      const through = Math.max(0, scrap.ageMs / burst.ms);
      if (through >= 1) continue;
      this.scraps[flying++] = scrap;
      const out = scrap.reach * burst.reachCells * kit.cellPx * (1 - (1 - through) ** 3);
      const fall = burst.fallCells * kit.cellPx * through ** 2;
      const size = through > 0 ? burst.size * (1 - through ** 3) : 0;
      const [x, y] = [kit.x(cell) + Math.cos(angle) * out, kit.y(cell) + Math.sin(angle) * out + fall];
      layer.stamp(
        kit.sprites[scrap.shape],
        x,
        y,
        angle + through * 5,
        size,
        size * Math.cos(through * 9 * scrap.reach),
      );
    }
    this.scraps.length = flying;
    layer.end();
  }
}
