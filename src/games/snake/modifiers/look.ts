import type { Sound } from '../../../platform/synth.ts';
import type { Game, GameEvent, ItemKind, ItemOf } from '../rules/game.ts';
import type { Art } from '../view/art/art.ts';
import type { Skin } from '../view/art/skins.ts';
import type { BoardAtlas } from '../view/board-atlas.ts';
import type { Extras, Painter, Pose } from '../view/extras.ts';
import type { ShadowedLayer } from '../view/shadowed-layer.ts';

/** All that a modifier looks and sounds like. */
export interface ModifierLook extends Extras {
  /** Its picture on the Modes screen, about two cells wide. */
  sign(skin: Skin): Art;
}

export function painterOf<Kind extends ItemKind>(
  kind: Kind,
  paint: (layer: ShadowedLayer, atlas: BoardAtlas, pose: Pose<ItemOf<Kind>>, game: Game) => void,
  layer?: Painter['layer'],
): Painter {
  return { kind, layer, paint: paint as Painter['paint'] };
}

export const cue = (sound: Sound, isDue: (game: Game) => boolean) => ({ sound, isDue });

/** A test of whether the latest step had such an event. */
export const happened = (type: GameEvent['type'], kind?: ItemKind) => (game: Game) =>
  game.events.some(
    (event) => event.type === type && (!kind || ('item' in event && event.item.kind === kind)),
  );
