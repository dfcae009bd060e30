import { translated } from '../../../shell/i18n/translate.ts';
export const modifierWords = translated('modifierWords', {
  wrap: { name: 'Wrap', about: 'Leave by one edge, come in at the other.' },
  mirror: { name: 'Mirror', about: 'A twin mirrors you. Either may eat; do not touch.' },
  portal: { name: 'Portal', about: 'Eat one food, come out at its twin.' },
  flip: { name: 'Flip', about: 'Eating swaps your head and tail.' },
  rush: { name: 'Rush', about: 'Each food makes you faster.' },
  bonus: { name: 'Bonus', about: 'Every fifth food brings a toad. Catch it quickly.' },
  statue: { name: 'Statue', about: 'Eating leaves stone where you lay.' },
  walls: { name: 'Walls', about: 'Every second food adds a wall.' },
  keys: { name: 'Keys', about: 'Fetch the key to open the chest.' },
  crates: {
    name: 'Crates',
    about: 'Push the crate onto its mark to free the food. A stuck one starts afresh.',
  },
  flying: { name: 'Flying', about: 'Food flutters about, and bounces.' },
  shield: { name: 'Shield', about: 'Take food from a side that is not guarded.' },
  lace: { name: 'Lace', about: 'Slip through the gaps in your own body.' },
  dark: { name: 'Dark', about: 'Your light fades. Eating refills it.' },
  arrows: { name: 'Arrows', about: 'Each turn leaves an arrow that will turn you.' },
  poison: { name: 'Poison', about: 'A toadstool makes you stagger.' },
  mines: { name: 'Mines', about: 'Pass a mine and it lights. Get clear!' },
  peaceful: { name: 'Peaceful', about: 'Nothing can end your run.' },
});

/** Why two modifiers cannot be played together, by their names in running order. */
export const clashWords = translated('clashWords', {
  'mirror portal': 'only one twin would go through the portal',
  'keys crates': 'a food can be locked in only one way',
  'lace peaceful': 'in Peaceful the whole body can be crossed',
  'mines peaceful': 'in Peaceful a blast does nothing',
});
