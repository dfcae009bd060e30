import { Container } from 'pixi.js';
import type { Atlas } from '../../../platform/atlas.ts';
import { Layer } from '../../../platform/layer.ts';
import { hitBoxOf, hurtBoxOf } from '../rules/boxes.ts';
import type { Box } from '../rules/move.ts';
import { allStatsOf } from '../rules/setup.ts';
import { type Brawl, type BrawlEvent, type Fighter, type Item, type Place, TICK_MS } from '../rules/state.ts';
import { Camera, type Screen } from './camera.ts';
import { COLOURS } from './colours.ts';
import { type CutOut, type CutOuts, cutOut, paintToFit } from './cut-out.ts';
import { EasedPlace } from './easing.ts';
import { EffectsView } from './effects-view.ts';
import { Entities, type Entity } from './entities.ts';
import { PROPS, WASHES } from './props.ts';
import { puppetPictures } from './puppets/pictures.ts';
import { Puppets } from './puppets/puppets.ts';
import { SceneryView } from './scenery/scenery-view.ts';
import type { Hour } from './scenery/scenery.ts';
import { SCENERIES } from './scenery/stages.ts';

/** In view units. */
const SHAKES = { light: 1.2, heavy: 3, super: 5 };
const SHAKE_FADE_MS = 70;
const SALUTE_TICKS = 20;
/** Sprites made ahead of need, for each layer. */
const RESERVED = { floor: 32, figures: 240, air: 80 };

interface Moment {
  /** How far the picture has come through the latest tick, from 0 to 1. */
  readonly fraction: number;
  /** Animation time since the last frame. */
  readonly elapsedMs: number;
  /** Leaves out flashes, shakes and all that flies about. */
  readonly calm: boolean;
}

interface Options {
  readonly screen: Screen;
  /** Device pixels for each of the screen's. */
  readonly pixelRatio: number;
  readonly hour: Hour;
  readonly showsBoxes: boolean;
}

/** Draws a brawl, which it only reads. */
export class BrawlView {
  readonly scene = new Container();
  /** The scenery and the field, in view units. */
  private readonly view = this.scene.addChild(new Container());
  /** In the map's units. */
  private readonly field = new Container();
  private readonly layers = { floor: new Layer(), figures: new Layer(), air: new Layer() };
  private readonly scenery: SceneryView;
  private readonly props: CutOuts;
  private readonly puppetAtlas: Atlas<string>;
  private readonly puppets: Puppets;
  private readonly effects: EffectsView;
  private readonly entities: Entities;
  readonly camera: Camera;
  /** The picture's top left corner. */
  private readonly corner: EasedPlace;
  private shake = 0;
  private clockMs = 0;
  private clearedAtMs: number | undefined;
  private stopsNext = false;
  private isStopped = false;
  private readonly brawl: Brawl;
  private readonly options: Options;

  constructor(brawl: Brawl, options: Options) {
    this.brawl = brawl;
    this.options = options;
    this.camera = new Camera(brawl, options.screen);
    const scale = this.camera.zoom * options.pixelRatio;
    this.scenery = new SceneryView(SCENERIES[brawl.stage], options.hour, brawl.mapWidth, scale);
    this.props = cutOut(Object.values(PROPS), { ...COLOURS, ...WASHES }, scale);
    this.puppetAtlas = paintToFit((fitted) => puppetPictures(allStatsOf(brawl.setup), fitted), scale);
    this.puppets = new Puppets(this.puppetAtlas.textures);
    this.effects = new EffectsView(this.props);
    this.entities = new Entities(brawl, (bursts, at) => this.effects.add(bursts, at));
    this.corner = new EasedPlace(this.cameraPlace());

    this.view.scale.set(scale);
    this.view.addChild(this.scenery.layer.container, this.field);
    for (const name of ['floor', 'figures', 'air'] as const) {
      this.layers[name].reserve(RESERVED[name], this.props.of(PROPS.dust).texture);
      this.field.addChild(this.layers[name].container);
    }
  }

  tick(events: readonly BrawlEvent[]): void {
    const { brawl } = this;
    this.isStopped = this.stopsNext;
    this.stopsNext = brawl.hitStopTicks > 0 || brawl.end !== null;
    this.entities.tick(events);
    this.camera.tick();
    this.corner.tick(this.cameraPlace());
    for (const event of events)
      if (event.type === 'hit') this.shake = Math.max(this.shake, SHAKES[event.weight]);
  }

  draw({ fraction, elapsedMs, calm }: Moment): void {
    const { floor, figures, air } = this.layers;
    this.clockMs += elapsedMs;
    this.aimCamera(fraction, elapsedMs, calm);
    for (const layer of [floor, figures, air]) layer.begin();
    for (const entity of this.entities.all) {
      const { subject, at } = entity;
      at.ease(fraction);
      stampFloorMarks(floor, this.props, entity);
      if ('hp' in subject) {
        const fighter = this.brawl.end === 'cleared' ? this.saluting(subject) : subject;
        const look = { isFlashing: entity.flashTicks > 0 && !calm, showsTrail: entity.showsTrail };
        // In hit-stop a pose would otherwise replay its last tick.
        this.puppets.stamp(figures, fighter, at, this.isStopped ? 1 : fraction, look);
        stampHealth(air, this.props, subject, entity);
        if (this.options.showsBoxes) stampBoxes(air, this.props, this.brawl, subject);
      } else this.stampItem(subject, at, calm);
    }
    this.effects.stamp(floor, air, calm);
    this.effects.age(elapsedMs);
    for (const layer of [floor, figures, air]) layer.end();
  }

  destroy(): void {
    this.scene.destroy({ children: true });
    for (const painted of [this.scenery, this.props, this.puppetAtlas]) painted.destroy();
  }

  private cameraPlace(): Place {
    return { x: this.camera.left, y: this.camera.top, height: 0 };
  }

  private aimCamera(fraction: number, elapsedMs: number, calm: boolean): void {
    const { corner, clockMs } = this;
    corner.ease(fraction);
    this.scenery.draw(corner.x, this.camera);
    this.field.x = -corner.x;
    const scale = this.view.scale.x;
    const shakePx = calm ? 0 : this.shake * scale;
    this.view.position.set(
      Math.round(shakePx * Math.cos(clockMs / 11)),
      Math.round(0.6 * shakePx * Math.sin(clockMs / 15) - corner.y * scale),
    );
    this.shake *= Math.exp(-elapsedMs / SHAKE_FADE_MS);
  }

  /** The rules have stopped, so the view raises the victor's weapon, as if for a super. */
  private saluting(hero: Fighter): Fighter {
    const frameTicks = (this.clockMs - (this.clearedAtMs ??= this.clockMs)) / TICK_MS;
    return { ...hero, action: 'super', frame: 0, frameTicks, frameLength: SALUTE_TICKS, safeTicks: 0 };
  }

  private stampItem({ kind, facing, id }: Item, at: Place, calm: boolean): void {
    const isPickup = kind === 'food' || kind === 'spirit';
    const hover = isPickup && !calm ? 4 + 3 * Math.sin(this.clockMs / 260 + id) : 0;
    const mirror = kind === 'arrow' && facing === 'left' ? -1 : 1;
    this.props.of(PROPS[kind]).stamp(this.layers.figures, at.x, at.y - at.height - hover, 0, mirror, 1);
  }
}

const SHADOW_SIZES = { jar: 0.7, food: 0.6, spirit: 0.45, arrow: 0.55 };
/** A shadow is half its size when its owner is this high. */
const HALVING_HEIGHT = 220;
const BAR = { width: 40, height: 4, edge: 1.2 };
const BOX_EDGE = 1.5;

/** On the floor, however high its owner is. A ring shows that the hero cannot yet be hit. */
function stampFloorMarks(layer: Layer, props: CutOuts, { subject, at }: Entity): void {
  const size = ('hp' in subject ? 1.1 : SHADOW_SIZES[subject.kind]) / (1 + at.height / HALVING_HEIGHT);
  props.of(PROPS.floorShadow).stamp(layer, at.x, at.y, 0, size);
  if ('hp' in subject && subject.team === 'hero' && subject.safeTicks > 0) {
    props.of(PROPS.ring).stamp(layer, at.x, at.y, 0, Math.min(1, 0.5 + subject.safeTicks / 30));
  }
}

/** Only over a hurt soldier: the hero and bosses have bars at the top of the screen. */
function stampHealth(layer: Layer, props: CutOuts, fighter: Fighter, entity: Entity): void {
  const { at, lingeringHp, barHeight } = entity;
  const { team, rank, hp, maxHp } = fighter;
  if (team === 'hero' || rank !== 'plain' || hp <= 0 || hp >= maxHp) return;
  const { width, height, edge } = BAR;
  const [left, top] = [at.x - width / 2, at.y - at.height - barHeight];
  props.of(PROPS.barFrame).cover(layer, left - edge, top - edge, width + 2 * edge, height + 2 * edge);
  props.of(PROPS.barLost).cover(layer, left, top, (width * lingeringHp) / maxHp, height);
  props.of(PROPS.barHealth).cover(layer, left, top, (width * hp) / maxHp, height);
}

function stampBoxes(layer: Layer, props: CutOuts, brawl: Brawl, fighter: Fighter): void {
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
