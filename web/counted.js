/**
 * "1 second", "2,000 seconds"
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun, plural = `${noun}s`) {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}
