import { placed } from '../../../platform/art.ts';
import { Cuts, Scene } from '../../../shell/ui/scene.tsx';
import { OPEN_GATE } from '../modifiers/placed/gate.ts';
import { PaperSnake, Persimmon } from '../play/menu-art.tsx';

const cliff = (left: number, top: number, tufts: number) => (
  <>
    <path d={`M${left} ${top}h${tufts * 8}l-3 14 2 8-3 30H${left + 4}l-3-30 2-8Z`} fill="var(--indigo)" />
    <path d={`M${left} ${top}h${tufts * 8}v4${'q-4 6-8 0'.repeat(tufts)}Z`} fill="var(--jade)" />
  </>
);

/** A snake reaches over a gap, for the food that will get it to the gate. */
export function PuzzlesPicture() {
  return (
    <Scene sky="mist">
      <g fill="var(--shell)" style={{ color: 'var(--sand)' }}>
        <use href="#cloud" transform="translate(-58 -68)scale(.42)" />
        <use href="#cloud" transform="translate(120 -62)scale(-.4 .4)" />
      </g>
      {cliff(-300, -18, 35)}
      {cliff(36, -30, 33)}
      <Cuts art={placed({ x: 60, y: -47, scale: 0.74 }, ...OPEN_GATE)} />
      <Persimmon x={21} y={-52} scale={0.42} />
      <PaperSnake
        spine={(along) => [-82 + 74 * along, -37 - 12.5 * Math.tanh((along - 0.62) * 7)]}
        width={13}
        marks={8}
      />
    </Scene>
  );
}
