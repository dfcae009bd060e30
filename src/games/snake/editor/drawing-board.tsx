import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { look } from '../play/board.ts';
import { type Cell, DX, DY, columnOf, directionNamed, rowOf } from '../rules/grid.ts';
import { hasTrait } from '../rules/modifiers.ts';
import { type Setup, cellsOfStart } from '../rules/setup.ts';
import type { History } from './draft/draft-history.ts';
import { cellsBetween, foldsAcross, foldsDown, nearestCell, turnStart } from './draft/level-edits.ts';
import type { EditorState, Tool } from './editor-state.ts';
import { paintDraft } from './paint-draft.ts';
import { describeItem } from './puzzle/describe-item.ts';
import { editorWords as text } from './words.ts';

/** Phones refuse a much larger canvas. */
const LONGEST_CANVAS_PX = 2048;
const RIGHT_BUTTON = 2;
/** Two fingers never land together. The first may have drawn this many cells by then. */
const MOST_STRAY_CELLS = 3;

interface Stroke {
  readonly cells: Cell[];
  readonly tool: Tool;
  readonly pointerId?: number;
  readonly before?: History;
}

function describe(setup: Setup, cell: Cell): string {
  const isStart = cellsOfStart(setup, setup.starts[0]!).includes(cell);
  const holds = setup.walls.includes(cell) ? 'wall' : isStart ? 'start' : 'nothing';
  return `${text.place(columnOf(setup, cell), rowOf(setup, cell))}: ${describeItem(setup, cell) ?? text.holds[holds]}`;
}

export function DrawingBoard({ editor }: { editor: EditorState }) {
  const setup = editor.setup.value;
  const problems = editor.problems.value;
  const fold = editor.shownFold.value;
  const shownLook = look.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const marker = useRef<HTMLSpanElement>(null);
  const stroke = useRef<Stroke | undefined>(undefined);
  /** Where each pointer that is down was last. */
  const pointers = useRef(new Map<number, PointerEvent>()).current;
  const [widthPx, setWidthPx] = useState(0);
  const [[column, row], setPlace] = useState([0, 0]);
  const cursor = nearestCell(setup, column, row);
  const [x, y] = [columnOf(setup, cursor), rowOf(setup, cursor)];

  useLayoutEffect(() => {
    const measure = () => setWidthPx(canvas.current!.clientWidth * devicePixelRatio);
    const observer = new ResizeObserver(measure);
    observer.observe(canvas.current!);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const mostPx = LONGEST_CANVAS_PX / Math.max(setup.width, setup.height);
    const cellPx = Math.ceil(Math.min(mostPx, widthPx / setup.width)) || 1;
    const problemCells = problems.flatMap(({ cells }) => cells);
    paintDraft(canvas.current!, setup, shownLook, cellPx, problemCells);
  }, [setup, problems, shownLook, widthPx]);
  useEffect(() => {
    if (marker.current!.matches(':focus-visible > *'))
      marker.current!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursor]);

  function drawTo(cell: Cell, { cells, tool }: Stroke): void {
    cells.push(...cellsBetween(setup, cells.at(-1) ?? cell, cell).slice(1));
    editor.draw(cells, tool);
  }

  function cellUnder({ clientX, clientY }: PointerEvent): Cell {
    const { left, top, width, height } = canvas.current!.getBoundingClientRect();
    const across = Math.floor(((clientX - left) / width) * setup.width);
    return nearestCell(setup, across, Math.floor(((clientY - top) / height) * setup.height));
  }

  function onPointerDown(event: PointerEvent): void {
    const { pointerId, button } = event;
    canvas.current!.setPointerCapture(pointerId);
    if (event.isPrimary) pointers.clear();
    pointers.set(pointerId, event);
    if (pointers.size > 1) return abandonStroke();
    const tool = button === RIGHT_BUTTON ? 'erase' : editor.tool.peek();
    stroke.current = { cells: [], tool, pointerId, before: editor.history.peek() };
    drawTo(cellUnder(event), stroke.current);
  }

  function abandonStroke(): void {
    const { before, cells } = stroke.current ?? {};
    if (before && cells!.length <= MOST_STRAY_CELLS) editor.moveTo(before);
    endStroke();
  }

  function onPointerMove(event: PointerEvent): void {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    // With Pan, one finger moves the board by the browser's own scrolling.
    if (pointers.size > 1 || (stroke.current?.tool === 'pan' && event.pointerType === 'mouse'))
      pan(last, event);
    else if (stroke.current?.pointerId === event.pointerId) {
      const cell = cellUnder(event);
      if (cell !== stroke.current.cells.at(-1)) drawTo(cell, stroke.current);
    }
  }

  /** The board follows the mean of the fingers. A browser scrolls only by whole pixels. */
  function pan(from: PointerEvent, to: PointerEvent): void {
    const along = (axis: 'clientX' | 'clientY') =>
      Math.round(from[axis] / pointers.size) - Math.round(to[axis] / pointers.size);
    canvas.current!.closest('.easel')!.scrollBy(along('clientX'), along('clientY'));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = directionNamed(event.key.replace('Arrow', '').toLowerCase());
    const tool = editor.tool.peek();
    if (direction !== undefined) {
      const [toX, toY] = [x + DX[direction], y + DY[direction]];
      setPlace([toX, toY]);
      if (event.shiftKey)
        drawTo(nearestCell(setup, toX, toY), (stroke.current ??= { cells: [cursor], tool }));
    } else if (event.key === ' ' || event.key === 'Enter') editor.draw([cursor]);
    else if (event.code === 'KeyR') editor.edit(turnStart);
    else return;
    event.preventDefault();
  }

  const endStroke = () => void (stroke.current = undefined);
  return (
    <div class="easel" data-zoomed={editor.isZoomed.value}>
      <div
        class="drawing"
        role="application"
        aria-label={text.board}
        aria-description={text.keys}
        tabIndex={0}
        data-tool={editor.tool.value}
        data-wraps={hasTrait(setup.mods, 'joinsEdges')}
        style={{ '--columns': setup.width, '--rows': setup.height, '--x': x, '--y': y }}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === 'Shift' && endStroke()}
        onBlur={endStroke}
      >
        <canvas
          ref={canvas}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onLostPointerCapture={({ pointerId }) => (pointers.delete(pointerId), endStroke())}
          onContextMenu={(event) => event.preventDefault()}
        />
        {foldsAcross(fold) && <span class="crease across" />}
        {foldsDown(fold) && <span class="crease down" />}
        <span ref={marker} class="cursor" aria-live="polite">
          <span>{describe(setup, cursor)}</span>
        </span>
      </div>
    </div>
  );
}
