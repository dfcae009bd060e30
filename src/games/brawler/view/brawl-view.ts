import { Container } from 'pixi.js';
import type { Atlas } from '../../../platform/atlas.ts';
import { Layer } from '../../../platform/layer.ts';
import { readPalette } from '../../../shell/themes.ts';
import { troopsOf } from '../rules/setup.ts';
import {
  type Brawl,
  type BrawlEvent,
  type Fighter,
  type Place,
  type Thing,
  TICK_MS,
} from '../rules/state.ts';
import { type CutOuts, cutOut, paintToFit } from './cut-out.ts';
import { EasedPlace } from './easing.ts';
import { EffectsView } from './effects-view.ts';
import { Cast } from './entities.ts';
import { stampBoxes, stampFloorMarks, stampHealth } from './marks.ts';
import { PROPS, WASHES } from './props.ts';
import { puppetPictures } from './puppets/pictures.ts';
import { Puppets } from './puppets/puppets.ts';
import { SceneryView } from './scenery/scenery-view.ts';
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
  private readonly cast: Cast;
  private readonly camera: EasedPlace;
  private shake = 0;
  private clockMs = 0;
  private clearedAtMs: number | undefined;
  private stopsNext = false;
  private isStopped = false;

  constructor(
    private readonly brawl: Brawl,
    private readonly options: { readonly scale: number; readonly showsBoxes: boolean },
  ) {
    const { scale } = options;
    const palette = readPalette('light');
    this.scenery = new SceneryView(SCENERIES[brawl.stage], brawl.mapWidth, palette, scale);
    this.props = cutOut(Object.values(PROPS), { ...palette, ...WASHES }, scale);
    this.puppetAtlas = paintToFit((fitted) => puppetPictures(troopsOf(brawl.setup), fitted), scale);
    this.puppets = new Puppets(this.puppetAtlas.textures);
    this.effects = new EffectsView(this.props);
    this.cast = new Cast(brawl, (bursts, at) => this.effects.add(bursts, at));
    this.camera = new EasedPlace(this.cameraPlace());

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
    this.cast.tick(events);
    this.camera.tick(this.cameraPlace());
    for (const event of events)
      if (event.type === 'hit') this.shake = Math.max(this.shake, SHAKES[event.weight]);
  }

  draw({ fraction, elapsedMs, calm }: Moment): void {
    const { floor, figures, air } = this.layers;
    this.clockMs += elapsedMs;
    this.aimCamera(fraction, elapsedMs, calm);
    for (const layer of [floor, figures, air]) layer.begin();
    for (const member of this.cast.members) {
      const { subject, at } = member;
      at.ease(fraction);
      stampFloorMarks(floor, this.props, member);
      if ('hp' in subject) {
        // In hit-stop a pose would otherwise replay its last tick.
        this.puppets.stamp(
          figures,
          this.brawl.end === 'cleared' ? this.saluting(subject) : subject,
          at,
          this.isStopped ? 1 : fraction,
          {
            isFlashing: member.flashTicks > 0 && !calm,
            showsTrail: member.showsTrail,
          },
        );
        stampHealth(air, this.props, subject, member);
        if (this.options.showsBoxes) stampBoxes(air, this.props, this.brawl, subject);
      } else this.stampThing(subject, at, calm);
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
    return { x: this.brawl.camera.x, y: 0, height: 0 };
  }

  private aimCamera(fraction: number, elapsedMs: number, calm: boolean): void {
    const { camera, clockMs } = this;
    camera.ease(fraction);
    this.scenery.draw(camera.x);
    this.field.x = -camera.x;
    const shakePx = calm ? 0 : this.shake * this.options.scale;
    this.view.position.set(
      Math.round(shakePx * Math.cos(clockMs / 11)),
      Math.round(0.6 * shakePx * Math.sin(clockMs / 15)),
    );
    this.shake *= Math.exp(-elapsedMs / SHAKE_FADE_MS);
  }

  /** The rules have stopped, so the view raises the victor's weapon, as if for a super. */
  private saluting(hero: Fighter): Fighter {
    const frameTicks = (this.clockMs - (this.clearedAtMs ??= this.clockMs)) / TICK_MS;
    return { ...hero, action: 'super', frame: 0, frameTicks, frameLength: SALUTE_TICKS, safeTicks: 0 };
  }

  private stampThing({ kind, facing, id }: Thing, at: Place, calm: boolean): void {
    const isPickup = kind === 'food' || kind === 'spirit';
    const hover = isPickup && !calm ? 4 + 3 * Math.sin(this.clockMs / 260 + id) : 0;
    const mirror = kind === 'arrow' && facing === 'left' ? -1 : 1;
    this.props.of(PROPS[kind]).stamp(this.layers.figures, at.x, at.y - at.height - hover, 0, mirror, 1);
  }
}
