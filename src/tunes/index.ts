import { bamboo } from './bamboo.ts';
import { boss } from './boss.ts';
import { camp } from './camp.ts';
import { caves } from './caves.ts';
import { garden } from './garden.ts';
import { pass } from './pass.ts';
import { peaks } from './peaks.ts';
import { river } from './river.ts';
import { sky } from './sky.ts';
import { summit } from './summit.ts';
import { town } from './town.ts';

export const TUNES = { river, bamboo, town, caves, peaks, sky, garden, camp, pass, summit, boss };

export type TuneName = keyof typeof TUNES;
