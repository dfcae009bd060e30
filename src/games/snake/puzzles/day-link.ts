export const linkOfDay = (date: string) => `#/puzzle/${date}`;
