/** Draws every frame of a fighter, with its boxes: `node tools/contact-sheet.ts huang huang.png`. */
import { writeFile } from 'node:fs/promises';
import { Argument, program } from 'commander';
import sharp from 'sharp';
import { FIGHTERS, definitionOf } from '../src/games/brawler/fighters/index.ts';
import { ACTIONS, type Box } from '../src/games/brawler/rules/move.ts';
import type { FighterKind } from '../src/games/brawler/rules/state.ts';
import { type Moment, figureOf, frameOf, keyedPosture } from '../src/games/brawler/view/puppets/figure.ts';
import { type Finish, PALETTES, artOf, isMark } from '../src/games/brawler/view/puppets/pictures.ts';
import { isSudden } from '../src/games/brawler/view/puppets/posture.ts';
import { placed } from '../src/platform/art.ts';
import { svgFile, svgOf } from './art-svg.ts';
import { parseCommandLine } from './command-line.ts';

const SHEET_WIDTH = 1500;
const ROW = { height: 205, floor: 178 };
const HALF_CELL = 78;
/** Room for a weapon drawn back at the start of a row. */
const MARGIN = 50;
const ZOOM = 1.3;
/** Every fighter has frames for these, but only those who use them have the poses. */
const HEROES_ACTIONS = new Set(['grab', 'draw', 'roll', 'raise', 'recover']);

const boxSvg = (box: Box | undefined, colour: string) =>
  box
    ? `<rect x="${box.left}" y="${-box.top}" width="${box.right - box.left}" height="${box.top - box.bottom}" fill="none" stroke="${colour}"/>`
    : '';

/** How far through a frame its own pose shows. */
function keyProgress(moment: Moment): number {
  const frame = frameOf(moment);
  if (isSudden(frame) || ['stand', 'move', 'run', 'stagger'].includes(moment.action)) return 0;
  return frame.pose === 'kneel' || frame.pose === 'guard' ? 0.5 : 1;
}

function cellOf(moment: Moment, bodyFinish: Finish) {
  const { hit, hurt, ticks } = frameOf(moment);
  const progress = keyProgress(moment);
  const pieces = figureOf(moment, progress, keyedPosture(moment, progress)).map((piece) => {
    const finish = isMark(piece.part) ? 'painted' : bodyFinish;
    const art = placed({ ...piece, scale: piece.scaleX }, ...artOf(piece.part, finish));
    return `<g opacity="${piece.alpha}">${svgOf(art, PALETTES[finish])}</g>`;
  });
  const [left, right] = [Math.min(-HALF_CELL, hit?.left ?? 0), Math.max(HALF_CELL, hit?.right ?? 0) + 10];
  const floor = `<path d="M${left} 0H${right}" stroke="#cbb185" stroke-width="2"/>`;
  const label = `<text y="18" font-family="sans-serif" font-size="11" text-anchor="middle">${moment.action} ${moment.frame + 1}: ${ticks} ticks</text>`;
  return {
    left,
    right,
    svg: floor + pieces.join('') + boxSvg(hurt, '#2a6fd3') + boxSvg(hit, '#d3342a') + label,
  };
}

function sheetOf(kind: FighterKind, finish: Finish): Buffer {
  const moves = definitionOf(kind).moves;
  const isOwn = (action: Moment['action']) =>
    HEROES_ACTIONS.has(action)
      ? moves[action][0]!.pose in definitionOf(kind).rig.style
      : action === 'attack' || JSON.stringify(moves[action]) !== JSON.stringify(moves.attack);
  let [x, row] = [MARGIN, 0];
  const cells = ACTIONS.filter(isOwn).flatMap((action) =>
    moves[action].map((_, frame) => {
      const { left, right, svg } = cellOf({ kind, action, frame, isEnraged: false }, finish);
      if (x + right - left > SHEET_WIDTH) [x, row] = [MARGIN, row + 1];
      x += right - left;
      return `<g transform="translate(${x - right} ${row * ROW.height + ROW.floor})">${svg}</g>`;
    }),
  );
  const paper = '<rect width="100%" height="100%" fill="#f4e9d0"/>';
  return svgFile(
    SHEET_WIDTH * ZOOM,
    (row + 1) * ROW.height * ZOOM,
    `${paper}<g transform="scale(${ZOOM})">${cells.join('')}</g>`,
  );
}

program
  .name('contact-sheet')
  .description(
    'Draws each frame of a fighter: hurt boxes in blue, hit boxes in red. An action that only repeats `attack`, or that the fighter never makes, is left out.',
  )
  .addArgument(new Argument('<fighter>').choices(Object.keys(FIGHTERS)))
  .argument('<file>', 'the PNG to write')
  .option('--shadow', 'draw the fighter as a silhouette');
const { shadow } = parseCommandLine(program).opts<{ shadow?: true }>();
const [kind, file] = program.args as [FighterKind, string];
if (!/\.png$/i.test(file)) program.error(`Cannot write ${file}: its name must end in .png`);

const png = await sharp(sheetOf(kind, shadow ? 'shadow' : 'painted'))
  .png()
  .toBuffer();
await writeFile(file, png).catch((error: Error) => program.error(`Cannot write ${file}: ${error.message}`));
