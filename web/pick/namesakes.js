// Pick's classes live in the browser alone, so no game brings their labels.

/**
 * The names, each that is shared with its number added: "Sam Lee (4)".
 * @param {{number: number, name: string}[]} named With numbers that differ.
 * @returns {string[]}
 */
export function toldApart(named) {
  /** @type {Map<string, number>} */
  const bearers = new Map();
  for (const { name } of named) bearers.set(name, (bearers.get(name) ?? 0) + 1);
  if (bearers.size === named.length) return named.map(({ name }) => name);
  const numbered = named.map(({ number, name }) => ({
    number,
    name: bearers.get(name) === 1 ? name : `${name} (${number})`,
  }));
  return toldApart(numbered); // Somebody may really be called "Sam (2)".
}
