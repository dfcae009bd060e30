import { randomStream } from '../../rules/random.ts';
import { CHAPTERS, type Chapter } from '../levels.ts';
import { MOTIFS } from './motifs.tsx';
import { type Point, ROW_HEIGHT, trailThrough } from './trail.ts';

const HALF_WIDTH = 1300;
const MOTIF_SPACING = 190;
/** Enough for the screen either way up. A phone is spared the rest, which would be most of the page. */
const MOTIFS_A_SIDE = Math.ceil(
  Math.min(HALF_WIDTH, Math.max(innerWidth, screen.width, screen.height) / 2 - 60) / MOTIF_SPACING,
);
/** A chapter's paper overlaps the next one's, so its trail runs on as far as that chapter's sign. */
const WAY_OUT = [
  { x: 0, y: 0 },
  { x: 0, y: -64 },
];

/** One repeat of the top edge of a chapter's layers of paper, and its width. */
const EDGES: Record<Chapter, readonly [path: string, width: number]> = {
  river: ['q26 22 52 0', 52],
  bamboo: ['q70-36 140 0t140 0', 280],
  town: ['h26v-12h26v12', 52],
  caves: ['l22-18 14 12 26-26 30 34 18-10 20 8', 130],
  peaks: ['a30 24 0 0 1 52-8a40 34 0 0 1 72 2a24 18 0 0 1 40 6', 164],
  sky: ['a44 30 0 0 1 80 0', 80],
};

/** One layer of paper, from its cut edge at `y` to the foot of the chapter. Layers alternate in shade. */
function paperLayer(chapter: Chapter, height: number, y: number, shade: number) {
  const [edge, width] = EDGES[chapter];
  const repeats = Math.ceil((2 * HALF_WIDTH) / width) + 1;
  const path = `M${-HALF_WIDTH - ((y * 7) % width)} ${y}${edge.repeat(repeats)}V${height}H${-HALF_WIDTH}Z`;
  return (
    <>
      <path d={path} transform="translate(1 -3)" fill="var(--shadow)" opacity=".5" />
      <path d={path} fill={shade % 2 ? 'var(--land-fold)' : 'var(--land)'} />
    </>
  );
}

/** The cut-outs on either side of one level, the nearest clear of its label. */
function Row({ chapter, place, row }: { chapter: Chapter; place: Point; row: number }) {
  const draw = randomStream(0, chapter, row);
  const motifs = MOTIFS[chapter];
  return (
    <g class="motifs">
      {[-1, 1].flatMap((side) =>
        Array.from({ length: MOTIFS_A_SIDE }, (_, out) => {
          const isFarSide = side * place.x < 0;
          const x = side * ((isFarSide ? 122 : 212) + out * MOTIF_SPACING + draw(out ? 70 : 16));
          const size = 0.85 + draw(25) / 100;
          return (
            <g key={x} transform={`translate(${x} ${place.y + 26 + draw(24)})scale(${-side * size} ${size})`}>
              {motifs[(row + out * 2 + (isFarSide ? 0 : 3)) % motifs.length]}
            </g>
          );
        }),
      )}
    </g>
  );
}

interface Props {
  chapter: Chapter;
  height: number;
  places: readonly Point[];
  /** How many of the places the player has reached. */
  reached: number;
  isPassed: boolean;
}

export function Scenery({ chapter, height, places, reached, isPassed }: Props) {
  const road = trailThrough([...places, ...WAY_OUT], height);
  const walked = isPassed ? road : trailThrough(places.slice(0, reached), height);
  return (
    <svg
      class="land"
      style={{ zIndex: CHAPTERS.length - CHAPTERS.indexOf(chapter) }}
      viewBox={`${-HALF_WIDTH} 0 ${2 * HALF_WIDTH} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {paperLayer(chapter, height, -14, 0)}
      {places.toReversed().map((place, row) => (
        <g key={row}>
          {paperLayer(chapter, height, place.y + (row ? -ROW_HEIGHT / 5 : 0), row + 1)}
          <Row chapter={chapter} place={place} row={row} />
        </g>
      ))}
      <g class="trail">
        <path class="under" d={road} />
        <path class="road" d={road} />
        <path class="dashes" d={road} />
        <path class="walked" d={walked} />
        <path class="scales" d={walked} />
      </g>
    </svg>
  );
}
