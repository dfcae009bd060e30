export const modifierWords = {
  wrap: { name: 'Wrap', about: 'Leave by one edge, come in at the other.' },
  portal: { name: 'Portal', about: 'Eat one food, come out at its twin.' },
  flip: { name: 'Flip', about: 'Eating swaps your head and tail.' },
  peaceful: { name: 'Peaceful', about: 'Nothing can end your run.' },
};
