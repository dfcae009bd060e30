import type { Game } from '../../rules/game.ts';
import { entryOf } from '../../rules/snake.ts';
import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

function wasTurned({ events, snakes: [snake] }: Game): boolean {
  const heading = entryOf(snake!, snake!.head);
  return (
    heading !== entryOf(snake!, snake!.head - 1) &&
    events.some(
      (event) => event.type === 'vanished' && event.item.kind === 'arrow' && event.item.direction === heading,
    )
  );
}

export const demo: Demo = {
  shows: [happened('appeared', 'arrow'), wasTurned],
  length: 2,
  run: { seed: 347, lead: '', moves: 'rrdllllurrrrddll' },
};
