import type { Layer } from '../../../platform/layer.ts';
import { hitBoxOf, hurtBoxOf } from '../rules/boxes.ts';
import type { Box } from '../rules/move.ts';
import type { Brawl, Fighter } from '../rules/state.ts';
import type { CutOut, CutOuts } from './cut-out.ts';
import type { Member } from './entities.ts';
import { PROPS } from './props.ts';

const SHADOW_SIZES = { jar: 0.7, food: 0.6, spirit: 0.45, arrow: 0.55 };
/** A shadow is half its size when its owner is this high. */
const HALVING_HEIGHT = 220;
const BAR = { width: 40, height: 4, edge: 1.2 };
const BOX_EDGE = 1.5;

/** On the floor, however high its owner is. A ring shows that the hero cannot yet be hit. */
export function stampFloorMarks(layer: Layer, props: CutOuts, { subject, at }: Member): void {
  const size = ('hp' in subject ? 1.1 : SHADOW_SIZES[subject.kind]) / (1 + at.height / HALVING_HEIGHT);
  props.of(PROPS.floorShadow).stamp(layer, at.x, at.y, 0, size);
  if ('hp' in subject && subject.team === 'hero' && subject.safeTicks > 0) {
    props.of(PROPS.ring).stamp(layer, at.x, at.y, 0, Math.min(1, 0.5 + subject.safeTicks / 30));
  }
}

/** Only over a hurt soldier: the hero and bosses have bars at the top of the screen. */
export function stampHealth(
  layer: Layer,
  props: CutOuts,
  fighter: Fighter,
  { at, lingeringHp, barHeight }: Member,
): void {
  const { team, rank, hp, maxHp } = fighter;
  if (team === 'hero' || rank !== 'plain' || hp <= 0 || hp >= maxHp) return;
  const { width, height, edge } = BAR;
  const [left, top] = [at.x - width / 2, at.y - at.height - barHeight];
  props.of(PROPS.barFrame).cover(layer, left - edge, top - edge, width + 2 * edge, height + 2 * edge);
  props.of(PROPS.barLost).cover(layer, left, top, (width * lingeringHp) / maxHp, height);
  props.of(PROPS.barHealth).cover(layer, left, top, (width * hp) / maxHp, height);
}

export function stampBoxes(layer: Layer, props: CutOuts, brawl: Brawl, fighter: Fighter): void {
  const stampBox = (box: Box | undefined, wash: CutOut, edge: CutOut) => {
    if (!box) return;
    const [top, width, height] = [fighter.y - box.top, box.right - box.left, box.top - box.bottom];
    wash.cover(layer, box.left, top, width, height);
    for (const y of [top, top + height - BOX_EDGE]) edge.cover(layer, box.left, y, width, BOX_EDGE);
    for (const x of [box.left, box.right - BOX_EDGE]) edge.cover(layer, x, top, BOX_EDGE, height);
  };
  stampBox(hurtBoxOf(brawl, fighter), props.of(PROPS.hurtWash), props.of(PROPS.hurtEdge));
  stampBox(hitBoxOf(brawl, fighter), props.of(PROPS.hitWash), props.of(PROPS.barHealth));
}
