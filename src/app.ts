import { brawler } from './games/brawler/feature.ts';
import { daily } from './games/snake/daily/feature.ts';
import { duel } from './games/snake/duel/feature.ts';
import { editor } from './games/snake/editor/feature.ts';
import { journey } from './games/snake/journey/feature.ts';
import { play } from './games/snake/play/feature.ts';
import { puzzles } from './games/snake/puzzles/feature.ts';
import { records } from './games/snake/records/feature.ts';
import { replay } from './games/snake/replay/feature.ts';
import type { Feature } from './shell/feature.ts';
import { shellPages } from './shell/pages.ts';

// Records and Settings show their sections in this order.
export const FEATURES: readonly Feature[] = [
  shellPages,
  play,
  records,
  puzzles,
  journey,
  daily,
  brawler,
  duel,
  editor,
  replay,
];
