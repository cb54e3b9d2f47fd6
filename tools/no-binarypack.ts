/** Stands in for BinaryPack in the browser builds. */
function refuse(): never {
  throw new Error('Dicebowl’s channels carry text only');
}

export { refuse as pack, refuse as unpack };
