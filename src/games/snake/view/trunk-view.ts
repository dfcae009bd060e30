import type { Snake } from '../rules/snake.ts';
import type { BoardAtlas } from './board-atlas.ts';
import { stampTile } from './placing.ts';
import type { ShadowedLayer } from './shadowed-layer.ts';

const CHUNK = 128;

/**
 * The whole cells between a snake's taper and its neck. The middle of a long body is `settled`
 * in chunks, which the GPU keeps from frame to frame, so a step costs the same at any length.
 */
export class TrunkView {
  /** Each settled chunk's place among the sprites, from the tail's end to the head's. */
  private places: number[] = [];
  private sparePlaces: number[] = [];
  private firstChunk = 0;
  private readonly atlas: BoardAtlas;
  private readonly loose: ShadowedLayer;
  private readonly settled: ShadowedLayer;

  constructor(atlas: BoardAtlas, loose: ShadowedLayer, settled: ShadowedLayer) {
    this.atlas = atlas;
    this.loose = loose;
    this.settled = settled;
  }

  get hasSettled(): boolean {
    return this.places.length > 0;
  }

  clear(): void {
    while (this.hasSettled) this.dropChunk();
  }

  /** Shows the segments from `first` up to, but not including, `end`. Neither goes back without a `clear`. */
  show(snake: Snake, first: number, end: number): void {
    while (this.hasSettled && this.firstChunk * CHUNK < first) this.dropChunk();
    if (!this.hasSettled) this.firstChunk = Math.ceil(first / CHUNK);
    while (this.settledEnd + CHUNK <= end) this.addChunk(snake);

    this.loose.begin();
    this.stampRange(this.loose, snake, first, Math.min(end, this.firstChunk * CHUNK));
    this.stampRange(this.loose, snake, this.settledEnd, end);
    this.loose.end();
  }

  private get settledEnd(): number {
    return (this.firstChunk + this.places.length) * CHUNK;
  }

  private addChunk(snake: Snake): void {
    const place = this.sparePlaces.pop() ?? this.places.length;
    this.settled.seek(place * CHUNK);
    this.stampRange(this.settled, snake, this.settledEnd, this.settledEnd + CHUNK);
    this.places.push(place);
  }

  private dropChunk(): void {
    const place = this.places.shift()!;
    for (let slot = 0; slot < CHUNK; slot++) this.settled.hide(place * CHUNK + slot);
    this.sparePlaces.push(place);
    this.firstChunk++;
  }

  private stampRange(layer: ShadowedLayer, snake: Snake, first: number, end: number): void {
    for (let segment = first; segment < end; segment++) stampTile(layer, this.atlas, snake, segment);
  }
}
