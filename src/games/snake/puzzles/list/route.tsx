import type { Route } from '../../../../shell/screen.ts';
import { readStanding } from '../standing.ts';
import { PuzzlesPage } from './puzzles-page.tsx';

export const route: Route = async () => ({ page: <PuzzlesPage standing={await readStanding()} /> });
