import { fill, line, placed } from '../../../../platform/art.ts';
import { Cuts } from '../../../../shell/ui/scene.tsx';
import { PaperSnake } from '../../play/menu-art.tsx';
import { at, bamboo, boat, lotus, pagoda } from '../../play/scenes/motifs.tsx';
import { EARNED_FRUITS } from '../../view/art/earned-fruits.ts';
import { EARNED_PATTERNS } from '../../view/art/earned-patterns.ts';
import {
  cloudOf,
  crystals,
  cut,
  firework,
  palace,
  scattered,
  snowyPeak,
  sparkle,
} from '../scenes/motifs.tsx';

const { motif, parts } = EARNED_PATTERNS.dragon;
const FIN = [fill('jewel', 'M14-20Q6-42-14-42Q-6-32-12-20Z')];
const CLAW = [line('body', 13, 'M0 16-14 40 6 54'), line('cut', 5, 'M8 54 22 46M8 54 24 60M6 56 10 70')];
const MARKS = 44;
const LEGS_AT = [13, 37];

/** From its tail in the hills, once round the moon. */
function spine(along: number): [number, number] {
  const angle = 1.3 + along * 5.75;
  const radius = 152 - 66 * along + 8 * Math.sin(along * 36);
  return [1.12 * radius * Math.cos(angle) + 14, radius * Math.sin(angle) - 236];
}

/** The snake has become a dragon, and flies over every land that it crossed. It keeps its colours in every theme. */
export function LastScene({ label }: { label: string }) {
  return (
    <svg
      class="last-scene"
      preserveAspectRatio="xMidYMax"
      data-theme="light"
      viewBox="-195 -416 390 416"
      role="img"
      aria-label={label}
    >
      {scattered(
        sparkle('shell'),
        -170,
        -250,
        0.7,
        -40,
        -384,
        0.6,
        176,
        -250,
        0.8,
        90,
        -376,
        0.5,
        -290,
        -330,
        0.9,
        300,
        -350,
        0.8,
      )}
      {[-158, 156, -330, 340].map((x, index) => (
        <g key={x} transform={`translate(${x} ${index > 1 ? -240 : -352})`}>
          <g class="firework" style={{ animationDelay: `${-0.9 * index}s` }}>
            {firework(index % 3 ? 'gold' : 'peach')}
          </g>
        </g>
      ))}
      <use href="#scallop" transform="translate(8 -246)scale(4.6)" fill="var(--gold)" />
      <circle cx="8" cy="-246" r="92" fill="var(--shell)" />
      {scattered(
        snowyPeak,
        -150,
        -40,
        1.1,
        -50,
        -30,
        0.8,
        250,
        -30,
        1.2,
        -300,
        -30,
        0.9,
        420,
        -30,
        0.9,
        -450,
        -30,
        1.2,
      )}
      {at(146, -96, 0.72, palace)}
      <g class="dragon">
        <PaperSnake
          spine={spine}
          width={31}
          colours={['jade', 'gold', 'cinnabar']}
          head={parts.head}
          marks={Array.from({ length: MARKS }, (_, mark) => [
            ...(LEGS_AT.includes(mark) ? CLAW : []),
            ...FIN,
            ...motif,
          ])}
        />
        <Cuts art={placed({ x: -8, y: -240, scale: 1.1 }, ...EARNED_FRUITS.pearl)} />
      </g>
      {scattered(cloudOf('shell', 'sand'), -140, -134, -0.6, 50, -82, 0.7)}
      {cut('jade', `M-780 0V-50${'q65-30 130 0t130 0'.repeat(6)}V0Z`)}
      {at(-72, -30, 0.55, pagoda)}
      {at(92, -30, 0.5, crystals)}
      {scattered(bamboo, -168, -20, 0.62, 270, -20, 0.7)}
      <rect x="-780" width="1560" height="30" transform="translate(0 -30)" fill="url(#waves)" />
      {at(10, -12, 0.55, boat)}
      {scattered(lotus, 156, -10, 0.55, -270, -10, 0.55)}
    </svg>
  );
}
