// Where things go in the circle. Lengths are in hundredths of its width, from its middle, and
// angles are in turns, clockwise from the top.

// How many seats can have a name inside each, and a number.
export const mostNamedSeats = 12;
export const mostLargeSeats = 44;

const legiblePixels = 10;
const comfortablePixels = 15;
const lineHeight = 1.08;
const largestBeside = 3.8;

/**
 * @typedef {{number: number, name?: string}} Sitter
 * @typedef {{lines: string[], size: number}} Label
 * @typedef {object} Shape
 * @property {number} radius Of the circle that the seats' middles are on.
 * @property {number} disc The radius of a seat.
 * @property {boolean} labelsInside Whether a seat holds its label, or has it alongside.
 * @typedef {Shape & {labels: Label[]}} Layout
 */

/**
 * @param {number} seats
 * @param {number} [edge] How far the seats reach, if labels are to stand beyond them.
 * @returns {Shape}
 */
function shapeOf(seats, edge) {
  const labelsInside = edge === undefined;
  const outerEdge = edge ?? 48.5;
  // Seats take this much of the circle, which leaves room for an arrow between two.
  const filled = seats <= mostNamedSeats ? 0.8 : 0.74;
  const share = filled * Math.sin(Math.PI / Math.max(seats, 2));
  const disc = Math.min(labelsInside ? 12.5 : 2.9, (outerEdge * share) / (1 + share));
  return { radius: outerEdge - disc, disc, labelsInside };
}

const ruler = document.createElement("canvas").getContext("2d");
if (ruler) ruler.font = `bold 100px ${getComputedStyle(document.body).fontFamily}`;

/**
 * The width of bold text, as a multiple of its size.
 * @param {string} text
 */
const widthOf = (text) => (ruler ? ruler.measureText(text.trim()).width / 100 : text.length);

/**
 * The parts that a line may end after: words, and the letters of a very long word.
 * @param {string} text
 */
function piecesOf(text) {
  const words = text.match(/[^\s-]*[\s-]*/g) ?? [];
  return words.flatMap((word) => (/\p{L}{16}/u.test(word) ? word.split(/(?=\p{L})/u) : [word]));
}

/**
 * The text on at most this many lines of about equal length.
 * @param {string} text
 * @param {number} count
 */
function brokenInto(text, count) {
  const lines = [""];
  for (const word of piecesOf(text)) {
    const line = lines[lines.length - 1];
    const isFull = line !== "" && line.length + word.length / 2 > text.length / count;
    if (word && isFull && lines.length < count) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines;
}

/**
 * The text as large as its place allows, up to `largest`, on as few lines as give that size.
 * @param {string} text
 * @param {Shape} shape
 * @param {number} seats
 * @param {number} largest
 * @returns {Label}
 */
function setText(text, { radius, disc, labelsInside }, seats, largest) {
  const edge = radius + disc + 1;
  const settings = [1, 2, 3].map((count) => {
    const lines = brokenInto(text, count);
    const width = Math.max(...lines.map(widthOf));
    const height = lines.length * lineHeight;
    const inside = (1.8 * disc) / Math.hypot(width, height * 0.8);
    const beside = Math.min((49.5 - edge) / width, (2 * Math.PI * edge) / seats / height);
    return { lines, size: Math.min(largest, labelsInside ? inside : beside) };
  });
  return settings.reduce((best, setting) => (setting.size > best.size ? setting : best));
}

/**
 * The size that nine names in ten reach, so that one very long name does not decide for all.
 * @param {string[]} names
 * @param {Shape} shape
 */
function usualSize(names, shape) {
  const largest = shape.labelsInside ? shape.disc * 0.48 : largestBeside;
  const sizes = names.map((name) => setText(name, shape, names.length, largest).size);
  return sizes.sort((a, b) => a - b)[Math.ceil(names.length / 10) - (names.length < 3 ? 1 : 0)];
}

/**
 * Names inside their seats if they read well there, or else whichever shape shows them largest.
 * @param {string[]} names
 * @param {number} unit In pixels.
 */
function shapeForNames(names, unit) {
  const inside = shapeOf(names.length);
  const canBeInside = names.length <= mostNamedSeats;
  if (canBeInside && usualSize(names, inside) * unit >= comfortablePixels) return inside;
  const beside = [36, 34, 32, 30, 28, 26, 24].map((edge) => shapeOf(names.length, edge));
  const shapes = canBeInside ? [inside, ...beside] : beside;
  const sizes = shapes.map((shape) => usualSize(names, shape));
  return shapes[sizes.indexOf(Math.max(...sizes))];
}

/**
 * @param {Sitter[]} sitters
 * @returns {Layout}
 */
function layOutNumbers(sitters) {
  const shape = shapeOf(sitters.length, sitters.length > mostLargeSeats ? 43 : undefined);
  const largest = shape.labelsInside ? shape.disc * 1.15 : largestBeside;
  const labels = sitters.map(({ number }) => setText(`${number}`, shape, sitters.length, largest));
  return { ...shape, labels };
}

/**
 * No two seats read alike. A name that cannot be shown whole keeps its start and gains its seat's
 * number, and a circle too small for its names shows numbers alone.
 * @param {Sitter[]} sitters With names that differ, or with none.
 * @param {number} unit In pixels.
 * @returns {Layout}
 */
export function layOut(sitters, unit) {
  if (sitters.length === 0) return { radius: 42, disc: 1, labelsInside: false, labels: [] };
  const names = sitters.flatMap(({ name }) => name ?? []);
  if (names.length === 0) return layOutNumbers(sitters);
  const shape = shapeForNames(names, unit);
  const usual = usualSize(names, shape);
  if (usual * unit < legiblePixels) return layOutNumbers(sitters);

  const largest = Math.min(usual * 1.25, shape.labelsInside ? shape.disc * 0.48 : largestBeside);
  const labels = sitters.map(({ number, name = "" }) => {
    const set = (/** @type {string} */ text) => setText(text, shape, names.length, largest);
    const letters = [...name].slice(0, 30);
    let label = set(name);
    while (label.size * unit < legiblePixels && letters.pop()) {
      label = set(`${letters.join("").trim()}… (${number})`);
    }
    return label;
  });
  return { ...shape, labels };
}

/**
 * @param {number} turn
 * @param {number} radius
 */
export function point(turn, radius) {
  const angle = 2 * Math.PI * turn;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}
