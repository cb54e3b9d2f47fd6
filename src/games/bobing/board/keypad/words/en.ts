export default {
  keypad: 'What the dice show',
  entered: (faces: string, left: number) => `${faces}. ${left} to go`,
  erase: 'Erase the last die',
  nothing: 'Nothing',
  out: 'Out of the bowl',
  undo: 'Undo',
  undoThrow: (name: string) => `Undo the throw by ${name}`,
  undoEnd: 'Undo the ending',
  undoSharing: 'Undo the sharing',
  prompt: 'Tap the six dice, in any order.',
};
