import { Container } from 'pixi.js';
import { Layer } from '../../../platform/layer.ts';
import { clamp, forwardOf } from '../rules/geometry.ts';
import {
  type Actor,
  type Brawl,
  type BrawlEvent,
  type Fighter,
  type Item,
  type Place,
  TICK_MS,
  VIEW,
} from '../rules/state.ts';
import { Camera, type Screen } from './camera.ts';
import { COLOURS } from './colours.ts';
import { type CutOuts, cutOut } from './cut-out.ts';
import { EasedPlace } from './easing.ts';
import { EffectsView } from './effects-view.ts';
import { Entities, type Entity } from './entities.ts';
import { stampHazard } from './hazards/hazards.ts';
import { HAZARD_PIECES } from './hazards/pieces.ts';
import { Impacts } from './impacts.ts';
import { LazyAtlas } from './lazy-atlas.ts';
import { presenceAt, stampPointer, stampWing } from './marks/edges.ts';
import { stampBoxes, stampFoeMarks, stampHeroMarks, stampShadow } from './marks/fighter-marks.ts';
import { SIGNS } from './marks/signs.ts';
import { stampWindUp } from './marks/telegraphs.ts';
import { PROPS } from './props.ts';
import { picturesFor } from './puppets/pictures.ts';
import { Puppets } from './puppets/puppets.ts';
import { SceneryView } from './scenery/scenery-view.ts';
import type { Hour } from './scenery/scenery.ts';
import { SCENERIES } from './scenery/stages.ts';
import { WASHES } from './shapes.ts';
import type { Sheets } from './sheets.ts';

const SHAKE_FADE_MS = 70;
const WING_FADE_MS = 400;
/** What the first frame did not need is painted an atlas at a time, before any foe has walked on. */
const ATLASES_APART_MS = 200;
const SALUTE_TICKS = 20;
/** How far a fighter is driven back by a blow, for each tick of hit-stop that is left. */
const RECOIL = 0.9;
const SHADOW_SIZES = { jar: 0.7, food: 0.6, spirit: 0.45, arrow: 0.55, plain: 1.1, shadow: 1.1, boss: 1.4 };

interface Moment extends Pick<Sheets, 'calm'> {
  /** How far the picture has come through the latest tick, from 0 to 1. */
  readonly fraction: number;
  /** Animation time since the last frame. */
  readonly elapsedMs: number;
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
  readonly camera: Camera;
  /** The scenery and the field, in the map's units from the picture's left edge. */
  private readonly view = this.scene.addChild(new Container());
  /** In the map's units. */
  private readonly field = new Container();
  private readonly layers = { floor: new Layer(), figures: new Layer(), air: new Layer() };
  private readonly scenery: SceneryView;
  private readonly props: CutOuts;
  private readonly atlases: readonly LazyAtlas[];
  private readonly puppets: Puppets;
  private readonly effects: EffectsView;
  private readonly entities: Entities;
  private readonly impacts: Impacts;
  /** The left edges of the picture and of the rules' view. */
  private readonly lefts: readonly [EasedPlace, EasedPlace];
  /** From 0 to 1, as the way onward is barred. */
  private barred = 0;
  private clockMs = 0;
  private clearedAtMs: number | undefined;
  private stopsNext = false;
  private isStopped = false;
  private readonly brawl: Brawl;
  private readonly showsBoxes: boolean;

  constructor(brawl: Brawl, { screen, pixelRatio, hour, showsBoxes }: Options) {
    this.brawl = brawl;
    this.showsBoxes = showsBoxes;
    this.camera = new Camera(brawl, screen);
    const scale = this.camera.zoom * pixelRatio;
    this.scenery = new SceneryView(SCENERIES[brawl.stage], hour, brawl.mapWidth, scale);
    this.props = cutOut(
      [PROPS, SIGNS, HAZARD_PIECES].flatMap(Object.values),
      { ...COLOURS, ...WASHES },
      scale,
    );
    const puppetAtlas = new LazyAtlas((fitted) => picturesFor(brawl.setup, fitted), scale);
    this.puppets = new Puppets(puppetAtlas);
    this.atlases = [this.props.atlas, puppetAtlas, this.scenery.cutOuts.atlas];
    this.effects = new EffectsView(this.props);
    this.entities = new Entities(brawl);
    this.impacts = new Impacts(brawl, this.entities, (bursts, at, toward) =>
      this.effects.add(bursts, at, toward),
    );
    this.lefts = [new EasedPlace(along(this.camera.left)), new EasedPlace(along(brawl.camera.x))];

    this.view.scale.set(scale);
    this.view.addChild(this.scenery.layer.container, this.field);
    this.field.addChild(...Object.values(this.layers).map(({ container }) => container));
  }

  tick(events: readonly BrawlEvent[]): void {
    const { brawl, camera } = this;
    this.isStopped = this.stopsNext;
    this.stopsNext = brawl.hitStopTicks > 0 || brawl.end !== null;
    this.entities.tick();
    this.impacts.tick(events);
    camera.tick();
    this.lefts[0].tick(along(camera.left));
    this.lefts[1].tick(along(brawl.camera.x));
  }

  draw({ fraction, elapsedMs, calm }: Moment): void {
    this.clockMs += elapsedMs;
    const sheets = this.sheetsAt(fraction, calm);
    const { floor, figures, air } = sheets;
    this.aimCamera(sheets, elapsedMs);
    for (const layer of [floor, figures, air]) layer.begin();
    this.stampWings(sheets, elapsedMs);
    for (const entity of this.entities.all) {
      const { subject, at } = entity;
      at.ease(fraction);
      if ('hp' in subject) this.stampFighter(sheets, subject, entity);
      else if ('warningTicks' in subject) stampHazard(sheets, subject, at, this.puppets);
      else stampItem(sheets, subject, at);
    }
    this.effects.stamp(floor, air, calm);
    this.effects.age(elapsedMs);
    for (const layer of [floor, figures, air]) layer.end();
    for (const [index, atlas] of this.atlases.entries()) {
      if (this.clockMs > (index + 1) * ATLASES_APART_MS) atlas.needAll();
      atlas.upload();
    }
  }

  destroy(): void {
    this.scene.destroy({ children: true });
    for (const atlas of this.atlases) atlas.destroy();
  }

  private sheetsAt(fraction: number, calm: boolean): Sheets {
    for (const edge of this.lefts) edge.ease(fraction);
    const [{ x: left }, { x: viewLeft }] = this.lefts;
    const { width, height, top, thumbs } = this.camera;
    return {
      ...this.layers,
      props: this.props,
      picture: { left, right: left + width, top, height },
      clear: { left: left + thumbs.left, right: left + width - thumbs.right },
      view: { left: viewLeft, right: viewLeft + VIEW.width },
      // In hit-stop a pose would otherwise replay its last tick.
      fraction: this.isStopped ? 1 : fraction,
      clockMs: this.clockMs,
      calm,
    };
  }

  private aimCamera({ picture, clockMs, calm }: Sheets, elapsedMs: number): void {
    this.scenery.draw(picture.left, this.camera, calm);
    this.field.x = -picture.left;
    const scale = this.view.scale.x;
    const shakePx = calm ? 0 : this.impacts.shake * scale;
    this.view.position.set(
      Math.round(shakePx * Math.cos(clockMs / 11)),
      Math.round(0.6 * shakePx * Math.sin(clockMs / 15) - picture.top * scale),
    );
    this.impacts.shake *= Math.exp(-elapsedMs / SHAKE_FADE_MS);
  }

  private stampWings(sheets: Sheets, elapsedMs: number): void {
    this.barred = clamp(this.barred + ((this.brawl.camera.locked ? 1 : -1) * elapsedMs) / WING_FADE_MS, 0, 1);
    stampWing(sheets, 'left', 1);
    stampWing(sheets, 'right', this.barred);
  }

  private stampFighter(sheets: Sheets, fighter: Actor, entity: Entity): void {
    const { brawl } = this;
    const { figures, fraction, calm } = sheets;
    const { at, showsTrail, tumble } = entity;
    const presence = presenceAt(sheets, at.x);
    if (presence === 0) return;
    stampShadow(sheets, at, SHADOW_SIZES[fighter.rank], presence);
    const isCheering = brawl.end === 'cleared' && fighter.team === 'hero' && fighter.hp > 0;
    const recoil = calm ? 0 : entity.recoil * RECOIL * brawl.hitStopTicks;
    const look = { isFlashing: entity.flashTicks > 0 && !calm, showsTrail, presence, tumble };
    const shown = { x: at.x + recoil, y: at.y, height: at.height };
    this.puppets.stamp(figures, isCheering ? this.saluting(fighter) : fighter, shown, fraction, look);

    const [hero, crownY] = [brawl.heroes[fighter.id], at.y - at.height - entity.crown];
    if (hero) stampHeroMarks(sheets, brawl, hero, at, crownY);
    else {
      stampFoeMarks(sheets, fighter, entity, crownY);
      stampWindUp(sheets, brawl, fighter, at, crownY);
    }
    stampPointer(sheets, brawl, fighter, at);
    if (this.showsBoxes) stampBoxes(sheets, brawl, fighter);
  }

  /** The rules have stopped, so the view raises the victor's weapon, as if for a super. */
  private saluting(hero: Fighter): Fighter {
    const frameTicks = (this.clockMs - (this.clearedAtMs ??= this.clockMs)) / TICK_MS;
    return { ...hero, action: 'super', frame: 0, frameTicks, frameLength: SALUTE_TICKS, safeTicks: 0 };
  }
}

const along = (x: number): Place => ({ x, y: 0, height: 0 });

function stampItem(sheets: Sheets, item: Item, at: Place): void {
  const { figures, props, calm, clockMs } = sheets;
  const { kind, id, shot } = item;
  stampShadow(sheets, at, SHADOW_SIZES[kind]);
  const isPickup = kind === 'food' || kind === 'spirit';
  const y = at.y - at.height - (isPickup && !calm ? 4 + 3 * Math.sin(clockMs / 260 + id) : 0);
  const side = shot ? forwardOf(item) : 1;
  if (shot?.pierces) props.of(PROPS.wake).stamp(figures, at.x, y, 0, side, 1);
  props.of(PROPS[kind]).stamp(figures, at.x, y, 0, side, 1);
}
