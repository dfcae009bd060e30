import { loadParts } from '../feature.ts';
import type { Route } from '../screen.ts';
import { Page } from '../ui/page.tsx';
import { menuWords } from './words.ts';

export const route: Route = async () => {
  const sections = await Promise.all((await loadParts('records')).map((part) => part.loadSection()));
  return { page: <Page title={menuWords.records}>{sections}</Page> };
};
