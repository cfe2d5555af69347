const scales = [1, 0.88, 0.77, 0.67, 0.58, 0.5, 0.43, 0.36, 0.3];
const smallestPixels = 10;
const comfortablePixels = 14;

/**
 * Makes the text in a box of fixed size smaller until it all shows. The box's style must multiply
 * a size of type by `--fit`.
 * @param {HTMLElement} box
 * @param {HTMLElement} text The element with that size of type.
 * @returns {boolean} False if it does not fit at any size, and so may break its words in two.
 */
export function shrinkToFit(box, text = box) {
  box.classList.remove("break-words");
  box.style.setProperty("--fit", "1");
  const fullSize = parseFloat(getComputedStyle(text).fontSize);

  /** @type {(wrap: "" | "anywhere") => (scale: number) => boolean} */
  const fitsWith = (wrap) => (scale) => {
    text.style.overflowWrap = wrap;
    box.style.setProperty("--fit", `${Math.min(1, Math.max(scale, smallestPixels / fullSize))}`);
    const fitsDown = box.scrollHeight <= box.clientHeight + 1;
    return fitsDown && box.scrollWidth <= box.clientWidth && text.scrollWidth <= text.clientWidth;
  };
  const large = scales.filter((scale) => scale >= 0.5 && scale * fullSize >= comfortablePixels);
  const small = scales.slice(large.length);
  // A word in two parts reads better than one in tiny type.
  if (large.some(fitsWith("")) || large.some(fitsWith("anywhere"))) return true;
  if (small.some(fitsWith(""))) return true;
  box.classList.add("break-words");
  return false;
}
