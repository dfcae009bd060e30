import type { Game } from '../../rules/game.ts';
import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

const hasToad = ({ kinds }: Game) => !!kinds.bonus?.size;

export const demo: Demo = {
  shows: [
    happened('appeared', 'bonus'),
    ...Array.from({ length: 4 }, () => hasToad),
    ({ snakes, eaten }) => snakes[0]!.score > eaten,
  ],
  length: 1,
  run: { seed: 3095, lead: '', moves: 'rruldddluurrrdll' },
};
