import type { Route } from '../../../shell/screen.ts';

export const route: Route = async () => ({ redirect: '#/menu' });
