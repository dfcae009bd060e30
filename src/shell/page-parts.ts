import { parts } from '../games/snake/play/hud.ts';
import { type Stage, createStage } from '../platform/game-canvas.ts';

let stage: Promise<Stage> | undefined;

/** The one renderer, on the one canvas, for whichever game is open. */
export const openStage = () => (stage ??= createStage(parts.canvas));
