import { Texture, TextureSource } from 'pixi.js';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { MOVES } from '../../../../src/games/brawler/fighters/index.ts';
import { tick } from '../../../../src/games/brawler/rules/tick.ts';
import { beginBrawl } from '../../../../src/games/brawler/stages/begin.ts';
import {
  ALL_PARTS,
  PALETTES,
  artOf,
  pictureName,
  picturesFor,
  puppetPictures,
} from '../../../../src/games/brawler/view/puppets/pictures.ts';
import { Puppets } from '../../../../src/games/brawler/view/puppets/puppets.ts';
import { RIDER_PARTS } from '../../../../src/games/brawler/view/puppets/rider.ts';
import { placed } from '../../../../src/platform/art.ts';
import { Layer } from '../../../../src/platform/layer.ts';
import { svgFile, svgOf } from '../../../../tools/art-svg.ts';
import { scriptedPlayer } from '../support/scripted-player.ts';

const KINDS = Object.keys(MOVES);
const pictures = puppetPictures(
  KINDS.flatMap((kind) => [{ kind }, { kind, rank: 'shadow' }]),
  3,
);
const textures = Object.fromEntries(
  Object.entries(pictures).map(([label, { sidePx }]) => [
    label,
    new Texture({ label, source: new TextureSource({ width: sidePx, height: sidePx }) }),
  ]),
);

const STANDING = {
  kind: 'huang',
  team: 'hero',
  rank: 'plain',
  facing: 'right',
  action: 'stand',
  frame: 0,
  frameTicks: 0,
  frameLength: 30,
  safeTicks: 0,
  isEnraged: false,
};

function stamped(changes, { layer = new Layer(), isFlashing = false, showsTrail = true } = {}) {
  layer.begin();
  new Puppets({ textures, need() {} }).stamp(
    layer,
    { ...STANDING, ...changes },
    { x: 0, y: 0, height: 0 },
    0,
    {
      isFlashing,
      showsTrail,
    },
  );
  layer.end();
  return layer.container.children;
}
const labels = (sprites) => sprites.map(({ texture }) => texture.label);

test('every part fits its bounds, so the atlas clips nothing', async () => {
  const clipped = [];
  for (const part of ALL_PARTS) {
    const [x, y, across, down = across] = part.bounds;
    const art = placed({ x: across / 2 + 4 - x, y: down / 2 + 4 - y }, ...artOf(part, 'shadow'));
    const width = across + 8;
    const alphas = await sharp(svgFile(width, down + 8, svgOf(art, PALETTES.shadow)))
      .extractChannel('alpha')
      .raw()
      .toBuffer();
    const isMargin = (along, side) => along < 4 || along >= side + 4;
    if (
      alphas.some(
        (alpha, at) => alpha && (isMargin(at % width, across) || isMargin(Math.floor(at / width), down)),
      )
    )
      clipped.push(part.name);
  }
  expect(clipped).toEqual([]);
});

test('no two parts share a name', () => {
  expect(new Set(ALL_PARTS.map(({ name }) => name)).size).toBe(ALL_PARTS.length);
});

test('every frame of every fighter is stamped from its own pictures', () => {
  const missing = KINDS.flatMap((kind) => {
    const own = puppetPictures([{ kind }], 1);
    return Object.entries(MOVES[kind])
      .flatMap(([action, frames]) => frames.flatMap((_, frame) => labels(stamped({ kind, action, frame }))))
      .filter((label) => !own[label]);
  });
  expect(missing).toEqual([]);
});

test.each(['1', '2', '3'])('stage %s paints those who take its field, and nobody else', (stage) => {
  const brawl = beginBrawl({ stage, hero: 'sun', difficulty: 'easy', seed: 1 });
  const [play, met] = [scriptedPlayer(), new Set()];
  let sawRider = false;
  while (!brawl.end && brawl.tick < 36_000) {
    brawl.lives = 3;
    tick(brawl, play(brawl));
    for (const fighter of brawl.fighters) met.add(fighter);
    sawRider ||= brawl.hazards.some(({ kind }) => kind === 'rider');
  }
  const painted = Object.keys(picturesFor(brawl.setup, 1));
  const fighters = painted.filter((name) => !name.includes('rider'));
  expect(new Set(fighters)).toEqual(new Set(Object.keys(puppetPictures([...met], 1))));
  expect(painted.length > fighters.length).toBe(sawRider);
});

test('Survival paints the rider, whom its later waves send', () => {
  const { setup } = beginBrawl({ stage: 'survival', hero: 'sun', difficulty: 'easy', seed: 1 });
  expect(picturesFor(setup, 1)).toHaveProperty(pictureName(RIDER_PARTS.horseman, 'painted'));
});

test.each(KINDS)('%s has a face for being hurt', (kind) => {
  const calm = labels(stamped({ kind }));
  expect(labels(stamped({ kind, action: 'hurt' })).filter((label) => !calm.includes(label))).toHaveLength(1);
});

test('facing left is the mirror image of facing right', () => {
  const places = (facing, side) =>
    stamped({ facing }).map(({ x, y, rotation, scale }) =>
      [x * side, y, rotation * side, scale.x * side].map((value) => value + 0),
    );
  expect(places('left', -1)).toEqual(places('right', 1));
});

test('a safe fighter is faint, and leaves the pooled sprites solid for the next', () => {
  const layer = new Layer();
  expect(stamped({ safeTicks: 9 }, { layer }).every(({ alpha }) => alpha < 1)).toBe(true);
  expect(stamped({}, { layer }).every(({ alpha }) => alpha === 1)).toBe(true);
});

test('a blow can be drawn without its trail', () => {
  const slashes = (look) =>
    labels(stamped({ action: 'attack', frame: 1 }, look)).filter((label) => label.includes('slash'));
  expect([slashes({}).length, slashes({ showsTrail: false }).length]).toEqual([1, 0]);
});

test('a shadow and a flash use their own paper', () => {
  expect(labels(stamped({ rank: 'shadow' })).every((label) => label.endsWith('shadow'))).toBe(true);
  expect(labels(stamped({}, { isFlashing: true })).every((label) => label.endsWith('flash'))).toBe(true);
});
