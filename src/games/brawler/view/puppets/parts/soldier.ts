import { circle, fill, line } from '../../../../../platform/art.ts';
import { boot, edged, fist, part, RIVET, teeth } from './part.ts';

const BARE_HEAD = [
  edged('ink', circle(-6, -54, 6)),
  edged('indigo', 'M-20-34C-22-54 20-56 20-37L-4-6Q-14 0-27-4Z'),
  line('cinnabar', 3.4, 'M-19-36Q0-43 20-39'),
  edged('peach', 'M-10-38H20L21-27 27-19 21-16Q23-2 10 0Q-10 0-10-18Z'),
  line('ink', 1.2, 'M-3-22q-6-4-5 3q1 4 5 3'),
].flat();

export const SOLDIER = {
  soldierHat: part(
    [0, -15, 78],
    edged('cinnabar', 'M-2-28C-8-40-20-38-26-30Q-14-32-6-24Z'),
    edged('sand', 'M-36 4Q-17-10 0-29Q17-10 36 4Q0 9-36 4Z'),
    fill('ink', 'M0-22L-15 2-11 2.5ZM0-22L-1.5 3H2.5ZM0-22L12 2.5 16 2Z'),
  ),
  soldierHead: part(
    [0, -30, 66],
    BARE_HEAD,
    fill('ink', circle(13, -24, 2.6)),
    line('ink', 2.6, 'M5-31L19-27'),
    fill('ink', 'M22-15Q12-16 6-7Q15-11 22-11Z'),
  ),
  soldierHeadHurt: part(
    [0, -30, 66],
    BARE_HEAD,
    line('ink', 2.2, 'M7-29l9 8m0-8l-9 8'),
    fill('lacquer', 'M10-8Q14-17 21-12L20-5Q14-3 10-8Z'),
  ),
  soldierTorso: part(
    [0, -26, 66],
    edged('indigo', 'M-18 4C-19-10-24-26-22-40Q-18-54-2-55Q16-55 21-42C25-28 20-10 19 4Z'),
    [-38, -29, -20].map((y) => fill('mist', `M-16 ${y}${'h3.5v5h-3.5Zm6.3 0'.repeat(6)}`)),
    edged('mist', 'M-17-50Q0-60 16-53Q12-42-17-50Z'),
    edged('sand', 'M-19-8H20V3H-19Z'),
  ),
  soldierSkirt: part(
    [0, 15, 58],
    edged('indigo', 'M-18-2H19L26 27Q0 35-26 27Z'),
    fill('mist', teeth(-21, 27, 7, 8, 6)),
  ),
  soldierUpperArm: part(
    [0, 12, 52],
    edged('mist', 'M-9 0H9V26A9 9 0 0 1-9 26Z'),
    edged('indigo', 'M-12 2C-14-15 14-15 12 2V12Q0 17-12 12Z'),
    RIVET,
  ),
  soldierForearm: part(
    [1, 14, 50],
    edged('mist', circle(0, 0, 8)),
    fist(27, 1),
    edged('indigo', 'M-8 5H8L7 21H-7Z'),
    RIVET,
  ),
  soldierThigh: part(
    [0, 17, 64],
    edged('mist', 'M-12 0A12 12 0 0 1 12 0C15 14 14 26 10 36A10 10 0 0 1-10 36C-14 26-15 14-12 0Z'),
  ),
  soldierShin: part(
    [0, 12, 50],
    edged('mist', circle(0, 0, 9.5)),
    edged('shell', 'M-9 6H9L7 34H-7Z'),
    line('ink', 1.4, 'M-8 10L8 15-7 22 7 28'),
    RIVET,
  ),
  soldierBoot: part([7, 3, 38], boot('ink', 'ink', 0.86)),
};
