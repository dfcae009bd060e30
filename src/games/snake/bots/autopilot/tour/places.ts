import { type Cell, DIRECTIONS, OUTSIDE, columnOf, rowOf } from '../../../rules/grid.ts';
import type { Sight } from '../../bot.ts';

/** The board as a tour sees it. A place is a cell or, for twins, a cell and its mirror image. */
export class Places {
  /** Those beside each one. */
  readonly links: Cell[][];
  /** Those that a tour must visit. */
  readonly wanted: Cell[];
  private readonly sight: Sight;

  constructor(sight: Sight) {
    this.sight = sight;
    const cells = [...sight.bodies.keys()];
    const isOpen = (cell: Cell) => cell !== OUTSIDE && sight.itemAt(cell)?.kind !== 'wall';
    const places = cells.filter((cell) => isOpen(cell) && this.of(cell) === cell);
    this.links = cells.map((cell) =>
      DIRECTIONS.map((way) => sight.adjacent(cell, way))
        .filter(isOpen)
        .map((side) => this.of(side))
        .filter((side) => side !== cell),
    );
    const spares = this.sparesAmong(places);
    this.wanted = places.filter((place) => !spares.includes(place));
  }

  of(cell: Cell): Cell {
    return this.sight.hasTwin ? Math.min(cell, this.sight.bodies.length - 1 - cell) : cell;
  }

  touch(a: Cell, b: Cell): boolean {
    return this.links[a]!.includes(b);
  }

  /**
   * A tour goes over dark and light squares by turns, so it must leave out what one colour has too many of.
   * Corners suit: the tour then has to pass the cell diagonally inside, and can swap the two.
   */
  private sparesAmong(places: readonly Cell[]): Cell[] {
    const { sight, links } = this;
    const colourOf = (cell: Cell) => ((columnOf(sight, cell) + rowOf(sight, cell)) % 2 === 0 ? 1 : -1);
    if (places.some((place) => links[place]!.some((side) => colourOf(side) === colourOf(place)))) return [];
    const excess = places.reduce((sum, place) => sum + colourOf(place), 0);
    const corners = [0, sight.width - 1, sight.bodies.length - sight.width, sight.bodies.length - 1];
    return corners
      .filter((corner) => places.includes(corner) && colourOf(corner) === Math.sign(excess))
      .slice(0, Math.abs(excess));
  }
}
