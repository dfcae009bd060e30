import type { BoardScene } from '../../play/scenes/scene.ts';
import type { Chapter } from '../levels.ts';
import { scene as bamboo } from './bamboo.tsx';
import { scene as caves } from './caves.tsx';
import { scene as peaks } from './peaks.tsx';
import { scene as river } from './river.tsx';
import './scenes.css';
import { scene as sky } from './sky.tsx';
import { scene as town } from './town.tsx';

export const SCENES: Record<Chapter, BoardScene> = { river, bamboo, town, caves, peaks, sky };
