/** Splits `#/name?rest` or `#/name/rest`, forgiving the punctuation that a sentence leaves on a pasted link. */
export function readAddress(hash: string): { name: string; rest: string } {
  const trimmed = hash.replace(
    /(?:[\s.,;:!?)\]}>'"*_。，！？）」】…]|%(?:20|22|29|3E|5D|E3%80%82|EF%BC%[89][19CF]|E2%80%[9A][96D])){1,8}$/i,
    '',
  );
  const [, name = '', rest = ''] = /^#?\/?([^/?&]*)\/?[?&]?(.*)$/s.exec(trimmed)!;
  // A tracker's `?` may follow ours.
  return { name: name.toLowerCase(), rest: rest.replaceAll('?', '&').replaceAll('&amp;', '&') };
}
