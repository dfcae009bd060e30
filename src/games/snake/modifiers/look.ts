import type { Sound } from '../../../platform/sound/notes.ts';
import type { Game, GameEvent, ItemKind, ItemOf } from '../rules/game.ts';
import { headCell } from '../rules/snake.ts';
import type { Art } from '../view/art/art.ts';
import type { Skin } from '../view/art/skins.ts';
import type { Extras, Painter } from '../view/extras.ts';
import type { KindOf, ModifierName, Needs } from './table.ts';

export type ItemPainter<Kind extends ItemKind> = Omit<Painter<ItemOf<Kind>>, 'kind'>;
type Painters<Kinds extends ItemKind> = { [Kind in Kinds]: ItemPainter<Kind> };

/** What a modifier changes most. Modes shows them under these headings, in this order. */
export const MODIFIER_GROUPS = ['board', 'food', 'snake', 'dangers'] as const;

export interface AnyLook extends Omit<Extras, 'painters'> {
  readonly painters?: Partial<Painters<ItemKind>>;
  readonly group: (typeof MODIFIER_GROUPS)[number];
  /** Its picture on the Modes screen, about two cells wide. */
  sign(skin: Skin): Art;
}

/** All that a modifier looks and sounds like. It must paint each kind of item that it declares. */
export type ModifierLook<Name extends ModifierName> = AnyLook & Needs<'painters', Painters<KindOf<Name>>>;

export const cue = (sound: Sound, isDue: (game: Game) => boolean) => ({ sound, isDue });

/** A test of whether the latest step had such an event. */
export const happened = (type: GameEvent['type'], kind?: ItemKind) => (game: Game) =>
  game.events.some(
    (event) => event.type === type && (!kind || ('item' in event && event.item.kind === kind)),
  );

export const crossesBody = ({ bodies, snakes }: Game) => snakes.some((snake) => bodies[headCell(snake)]! > 1);
