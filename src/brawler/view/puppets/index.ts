export { paintPortrait, puppetPictures } from './pictures.ts';
export { Puppets } from './puppets.ts';
