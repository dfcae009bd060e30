import { count, number } from '../../../shell/i18n/format.ts';
import { translated } from '../../../shell/i18n/translate.ts';

export const editorWords = translated('editorWords', {
  title: 'Editor',
  level: 'Level',
  untitled: 'Untitled level',
  board: 'Board',
  keys: 'On the board, the arrow keys move, Space uses the tool, Shift with an arrow draws, and R turns the start. Ctrl+Z undoes and Ctrl+Y redoes.',
  place: (column: number, row: number) => `Column ${column + 1}, row ${row + 1}`,
  holds: { wall: 'wall', start: 'start', nothing: 'empty' },
  tools: {
    wall: 'Wall',
    erase: 'Erase',
    start: 'Start',
    turn: 'Turn',
    undo: 'Undo',
    redo: 'Redo',
    zoom: 'Zoom',
    pan: 'Pan',
    clear: 'Clear',
  },
  mirror: 'Mirror',
  folds: { off: 'off', across: 'left and right', down: 'top and bottom', both: 'four ways' },
  rules: 'Rules',
  test: 'Test',
  fill: 'Fill',
  playable: 'Ready to play.',
  more: (problems: number) => `(${number(problems)} more)`,

  name: 'Name',
  nameLength: (used: number, most: number) => `${used} of ${most} characters`,
  goal: 'Foods to eat',
  sizeLimit: (side: number) => `The editor draws boards of up to ${side}×${side}.`,
  shuffle: 'Shuffle the food',
  stars: ([three, two]: readonly [number, number]) =>
    `Three stars in ${count(three, { one: 'step', other: 'steps' })}, two in ${number(two)}.`,
  starsTested: (steps: number) => `From your best test, of ${count(steps, { one: 'step', other: 'steps' })}.`,
  starsCopied: 'As in the level you copied.',
  starsEstimated: 'An estimate, until you win a test.',

  levels: 'Levels',
  myLevels: 'My levels',
  none: 'Levels are kept here as you draw them.',
  fresh: 'New level',
  edit: 'Edit',
  play: 'Play',
  duplicate: 'Duplicate',
  delete: 'Delete',
  deleteIt: (name: string) => `Delete “${name}” from this device? This cannot be undone.`,
  unfinished: 'Cannot be played yet',
  bothKept: 'This level was also changed in another tab. Both versions are in My levels.',
  oneOfVersions: (versions: number) => `One of ${number(versions)} versions, changed in different places`,
  unreadable: (levels: number) =>
    `This version of Papercoil cannot open ${count(levels, { one: 'level', other: 'levels' })} kept here. A newer one may.`,
  notHere: 'This level is not in My levels. It may have been deleted, or changed by a newer Papercoil.',
  invitation: (name: string) => `Play “${name}”, a Papercoil level.`,
  shared: 'A shared level.',
  editCopy: 'Edit a copy',
  tooLargeToEdit: (width: number, height: number, side: number) =>
    `This board is ${width}×${height}, and the editor draws boards of up to ${side}×${side}. Its link still plays.`,

  unplayable: (reason: string) => `This level cannot be played. ${reason}`,
  problems: {
    clash: (one: string, other: string, why: string) => `${one} and ${other} do not go together: ${why}.`,
    startOnWall: 'The snake starts on a wall.',
    facesWall: 'The snake starts facing a wall.',
    facesEdge: 'The snake starts facing the edge.',
    facesTwin: 'The snake starts facing its mirror twin.',
    twinOnWall: 'The mirror twin would start on a wall.',
    twinOnPlayer: 'The mirror twin would start on the snake.',
    twinFacesWall: 'The mirror twin would start facing a wall.',
    sealed: (cells: number) =>
      `Walls seal off ${count(cells, { one: 'cell', other: 'cells' })}, where food could not be reached.`,
    noGoal: 'It has no goal.',
    goalTooLarge: (goal: number, most: number) =>
      `The goal is ${count(goal, { one: 'food', other: 'foods' })}, but the snake has room to eat only ${number(most)}.`,
  },
});
