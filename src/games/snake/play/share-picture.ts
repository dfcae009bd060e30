import { paintArt, placed } from '../../../platform/art.ts';
import { type GameCanvas, createGameCanvas } from '../../../platform/game-canvas.ts';
import { words } from '../../../shell/words.ts';
import type { Game } from '../rules/game.ts';
import { createBoardAtlas } from '../view/board-atlas.ts';
import { BoardView } from '../view/board-view.ts';
import type { Extras } from '../view/extras.ts';
import { STILL_FRAME } from '../view/frame.ts';
import type { Look } from '../view/look.ts';
import { look } from './board.ts';
import { load } from './load.ts';

const BOARD_PX = 1000;
const LARGEST_CELL_PX = 125;
const NARROWEST_PX = 720;
const MARGIN_PX = 40;
const FRAME_PX = 14;
const BANNER_PX = 150;
const BANNER_TEXT_PX = 68;

const bannerFont = (sizePx: number) => `700 ${sizePx}px Georgia, "Noto Serif", serif`;

/** A canvas of its own, since the page's may be showing another game. */
const easel = document.createElement('canvas');
let renderer: Promise<GameCanvas> | undefined;

/** A picture of a board, under its score. */
export async function snapshotOf(
  game: Game,
  score = words.number(game.snakes[0]!.score),
  extras?: Extras,
): Promise<File> {
  const { setup } = game;
  const cellPx = Math.min(LARGEST_CELL_PX, Math.floor(BOARD_PX / Math.max(setup.width, setup.height)));
  const [boardWidth, boardHeight] = [setup.width * cellPx, setup.height * cellPx];
  const width = Math.max(NARROWEST_PX, boardWidth + 2 * MARGIN_PX);
  const canvas = Object.assign(document.createElement('canvas'), {
    // Off the page, a canvas needs its own language to choose Japanese or Chinese glyphs.
    lang: document.documentElement.lang,
    width,
    height: BANNER_PX + boardHeight + 2 * MARGIN_PX,
  });
  const context = canvas.getContext('2d')!;
  const { palette } = look.peek();
  const paintBox = (colour: string, ...box: [number, number, number, number]) => {
    context.fillStyle = colour;
    context.fillRect(...box);
  };

  paintBox(palette.paper, 0, 0, width, canvas.height);
  paintBox(palette.ink, 0, 0, width, BANNER_PX);
  paintBanner(context, look.peek(), score);
  context.translate((width - boardWidth) >> 1, BANNER_PX + MARGIN_PX);
  paintBox(palette.sand, -FRAME_PX, -FRAME_PX, boardWidth + 2 * FRAME_PX, boardHeight + 2 * FRAME_PX);
  for (let y = 0; y < setup.height; y++) {
    for (let x = 0; x < setup.width; x++)
      paintBox((x + y) % 2 ? palette.board : palette.check, x * cellPx, y * cellPx, cellPx, cellPx);
  }
  await paintPieces(context, game, cellPx, extras);

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new File([png!], 'papercoil.png', { type: 'image/png' });
}

function paintBanner(context: CanvasRenderingContext2D, { skin, palette }: Look, score: string): void {
  const { width } = context.canvas;
  const scoreRightPx = width - MARGIN_PX - 90;
  context.font = bannerFont(BANNER_TEXT_PX);
  // A long name shrinks into the room that the score leaves.
  const roomPx = scoreRightPx - context.measureText(score).width - 2 * MARGIN_PX;
  const nameScale = Math.min(1, roomPx / context.measureText(words.name).width);
  Object.assign(context, { textBaseline: 'middle', textAlign: 'right', fillStyle: palette.shell });
  context.fillText(score, scoreRightPx, BANNER_PX / 2);
  Object.assign(context, {
    font: bannerFont(BANNER_TEXT_PX * nameScale),
    textAlign: 'left',
    fillStyle: palette.gold,
  });
  context.fillText(words.name, MARGIN_PX, BANNER_PX / 2);
  paintArt(
    context,
    placed({ x: width - MARGIN_PX - 36, y: BANNER_PX / 2, scale: 1.5 }, ...skin.food),
    palette,
  );
}

async function paintPieces(
  context: CanvasRenderingContext2D,
  game: Game,
  cellPx: number,
  own?: Extras,
): Promise<void> {
  const [{ extras }, drawing] = await Promise.all([
    load(game.setup, own),
    (renderer ??= createGameCanvas(easel)),
  ]);
  const atlas = createBoardAtlas(look.peek(), extras, game.setup, cellPx);
  const view = new BoardView(atlas, game);
  view.scene.position.set(FRAME_PX);
  view.draw(STILL_FRAME);
  drawing.resize(game.setup.width * cellPx + 2 * FRAME_PX, game.setup.height * cellPx + 2 * FRAME_PX);
  drawing.draw(view.scene);
  context.drawImage(easel, -FRAME_PX, -FRAME_PX);
  view.scene.destroy({ children: true });
  atlas.destroy();
}
