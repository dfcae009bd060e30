import { SOUNDS as brawler } from '../../src/games/brawler/view/sounds.ts';
import { modifierLook } from '../../src/games/snake/modifiers/looks.ts';
import { SOUNDS as puzzles } from '../../src/games/snake/puzzles/play/sounds.ts';
import { ALL_MODIFIER_NAMES } from '../../src/games/snake/rules/modifiers.ts';
import { SOUNDS as snake } from '../../src/games/snake/view/sounds.ts';
import type { Sound } from '../../src/platform/sound/notes.ts';

const cues = ALL_MODIFIER_NAMES.map(
  (name) => [name, modifierLook(name).cues?.map(({ sound }) => sound) ?? []] as const,
);

/** Every effect of both games, by name. */
export const EFFECTS = [...Object.entries({ snake, puzzles, brawler }), ...cues].flatMap(([owner, sounds]) =>
  Object.entries<Sound>(sounds).map(([name, sound]) => [`${owner} ${name}`, sound] as const),
);
