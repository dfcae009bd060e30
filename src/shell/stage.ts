import { type Stage, createStage } from '../platform/stage.ts';
import { parts } from './hud.ts';

let stage: Promise<Stage> | undefined;

/** The one renderer, on the one canvas, for whichever game is open. */
export const openStage = () => (stage ??= createStage(parts.canvas));
