export const MAX_MEGABYTES = 50;
export const MAX_FRAMES = 2000;
export const MAX_SIDE_PX = 4096;

export const BIGGEST_SHEET = `${MAX_SIDE_PX}×${MAX_SIDE_PX}`;
