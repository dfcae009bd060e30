import type { Piece } from './piece.ts';
import { PROPS } from './props.ts';

/** Some pieces that leave one point together. Lengths are in view units. */
export interface Burst {
  readonly pieces: readonly Piece[];
  readonly count: number;
  readonly ms: number;
  readonly size: number;
  /** `tumble` flies out and falls, `drift` rolls along the floor, and `bloom` opens where it is. */
  readonly motion: 'tumble' | 'drift' | 'bloom';
  readonly reach?: number;
  readonly fall?: number;
  /** Radians over its life. */
  readonly spin?: number;
  /** Above the place where it happened. */
  readonly lift?: number;
  /** Drawn under the fighters, so as not to hide them. */
  readonly isBehind?: true;
}

const WARM = [PROPS.redScrap, PROPS.orangeScrap, PROPS.goldScrap];

const SCRAPS = { motion: 'tumble', size: 1, fall: 34, spin: 5 } as const;
const BLOOM = { motion: 'bloom', count: 1, spin: 0.5 } as const;
const DUST = { motion: 'drift', pieces: [PROPS.dust], ms: 380, size: 1, fall: -10 } as const;

function scraps(pieces: readonly Piece[], count: number, reach: number, lift = 0): Burst {
  return { ...SCRAPS, pieces, count, reach, lift, ms: 380 + 3 * reach };
}

const bloom = (piece: Piece, size: number, ms: number): Burst => ({ ...BLOOM, pieces: [piece], size, ms });
const dust = (count: number, reach: number): Burst => ({ ...DUST, count, reach });
const ripple = (size: number): Burst => ({ ...bloom(PROPS.ring, size, 520), spin: 0, isBehind: true });

const CRACK: Burst = { ...bloom(PROPS.crack, 1.1, 800), spin: 0, isBehind: true };

/** These are flashes, so they are shown only within a `FlashLimit`. */
export const SPARKS: Partial<Record<keyof typeof BURSTS, Burst>> = {
  light: bloom(PROPS.spark, 0.9, 170),
  heavy: bloom(PROPS.spark, 1.35, 230),
  super: bloom(PROPS.spark, 1.7, 300),
  blocked: bloom(PROPS.glint, 1.1, 220),
};

export const BURSTS = {
  light: [scraps(WARM, 5, 48)],
  heavy: [scraps(WARM, 9, 72)],
  super: [scraps(WARM, 14, 105)],
  blocked: [scraps([PROPS.blueScrap], 5, 34)],
  broke: [dust(4, 32), scraps([PROPS.shard, PROPS.redScrap, PROPS.shard], 10, 52, 26)],
  collected: [ripple(1), { ...scraps([PROPS.goldScrap, PROPS.greenScrap], 8, 36, 30), fall: -50 }],
  landed: [dust(4, 44)],
  jumped: [dust(2, 24)],
  ran: [{ ...dust(1, 8), size: 0.7, isBehind: true }],
  defeated: [scraps([PROPS.blueScrap, PROPS.goldScrap, PROPS.redScrap], 12, 70, 30)],
  shot: [],
  rebounded: [dust(4, 30), scraps([PROPS.goldScrap], 4, 40)],
  /** A thrown body, a mallet or a leaping general meets the floor. */
  crashed: [CRACK, dust(7, 84), scraps([PROPS.shard], 7, 58, 8)],
  pierced: [dust(3, 46)],
  galloped: [{ ...dust(2, 26), size: 1.3, isBehind: true }],
  threw: [dust(3, 36)],
  rolled: [{ ...dust(3, 28), isBehind: true }],
  recovered: [ripple(1.2), dust(4, 40)],
  brokeFree: [dust(4, 44)],
  raised: [ripple(1.8), { ...scraps([PROPS.greenScrap, PROPS.goldScrap], 12, 50, 30), fall: -80 }],
  enraged: [ripple(2.4), scraps([PROPS.redScrap, PROPS.shard], 14, 95, 60)],
  /** Over before the last frame is drawn. */
  cleared: [
    ripple(2),
    { ...scraps([...WARM, PROPS.greenScrap], 44, 230, 110), ms: 820, size: 1.4, fall: 70 },
  ],
  flourish: [
    ripple(2.8),
    { ...bloom(PROPS.halo, 1.7, 760), lift: 58, spin: 1.6, isBehind: true },
    scraps([PROPS.goldScrap, PROPS.redScrap], 20, 170, 58),
  ],
} satisfies Record<string, readonly Burst[]>;
