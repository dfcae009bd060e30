export const LIST_LINK = '#/editor/levels';

export const levelLink = (code: string) => `#/level/${code}`;

export const editLink = (id: string) => `#/editor/level/${id}`;

/** The code is the level as it was when the test began. The id says which level to come back to. */
export const testLink = (code: string, id?: string) => `#/editor/test/${code}${id ? `?level=${id}` : ''}`;

/** The id in a test's link, or in any end of it. Not every test's link has one. */
export const testedIdIn = (link: string) => /[?&]level=([\w-]+)/.exec(link)?.[1];
