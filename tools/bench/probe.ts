/** Runs inside a measured page. Playwright sends `installProbe` as text, so it can use nothing outside itself. */
import type { SnakeState } from '../../src/games/snake/run/page-state.ts';

export type FrameMode = 'real' | 'paced' | 'held';

export interface Probe {
  frames: number;
  drawCalls: number;
  /** With held frames, draws this many of them. */
  pass(frames: number, frameMs: number): void;
  /** Resolves when this many more frames have been drawn. */
  framesDrawn(frames: number): Promise<void>;
  press(code: string): void;
  /** Makes for the food by the keyboard, and plays again after a crash. */
  playOn(): void;
  /** Steers by the keyboard as a run did, given its heading at each step. */
  follow(headings: readonly string[]): void;
}

declare global {
  const probe: Probe;
  const papercoil: {
    state(): SnakeState;
    on(event: 'step', listener: (state: SnakeState) => void): () => void;
  };
}

export function installProbe(mode: FrameMode): void {
  const requestFrame = requestAnimationFrame;
  const held: FrameRequestCallback[] = [];
  let [nowMs, lastFrameMs] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    if (mode === 'held') return held.push(callback);
    return requestFrame((frameMs) => {
      if (frameMs !== lastFrameMs) probe.frames++;
      lastFrameMs = frameMs;
      callback(mode === 'paced' ? (probe.frames * 1000) / 60 : frameMs);
    });
  };

  const gl = WebGL2RenderingContext.prototype;
  gl.drawElements = new Proxy(Reflect.get(gl, 'drawElements'), {
    apply: (draw, context, values) => (probe.drawCalls++, Reflect.apply(draw, context, values)),
  });

  function chase({ snakes, foods, walls, width, height }: SnakeState): void {
    const [x, y] = snakes[0]!.cells[0]!;
    const [foodX, foodY] = foods[0] ?? [0, 0];
    const solid = [...walls, ...snakes.flatMap(({ cells }) => cells)];
    const ways = [
      ['Up', x, y - 1],
      ['Right', x + 1, y],
      ['Down', x, y + 1],
      ['Left', x - 1, y],
    ] as const;
    const cost = ([, column, row]: (typeof ways)[number]) =>
      column < 0 ||
      row < 0 ||
      column >= width ||
      row >= height ||
      solid.some((cell) => cell[0] === column && cell[1] === row)
        ? width + height
        : Math.abs(column - foodX) + Math.abs(row - foodY);
    probe.press(`Arrow${ways.toSorted((a, b) => cost(a) - cost(b))[0]![0]}`);
  }

  function startAgain(): void {
    setTimeout(() => {
      probe.press('Enter');
      if (papercoil.state().phase !== 'playing') startAgain();
    }, 100);
  }

  const own: Probe = {
    frames: 0,
    drawCalls: 0,
    pass(frames, frameMs) {
      for (let frame = 0; frame < frames; frame++) {
        nowMs += frameMs;
        for (const callback of held.splice(0)) callback(nowMs);
      }
    },
    async framesDrawn(frames) {
      for (const until = probe.frames + frames; probe.frames < until;)
        await new Promise(requestAnimationFrame);
    },
    press: (code) => void dispatchEvent(new KeyboardEvent('keydown', { code })),
    playOn() {
      papercoil.on('step', (state) => (state.end ? startAgain() : chase(state)));
      probe.press('Enter');
    },
    follow(headings) {
      const steer = ({ step }: SnakeState) =>
        probe.press(`Arrow${headings[step]?.replace(/./, (first) => first.toUpperCase())}`);
      papercoil.on('step', steer);
      steer(papercoil.state());
    },
  };
  Object.assign(window, { probe: own });
}
