// A script's chance, which the same seed makes the same. It needs nothing of Node's.

let state = 0n;

const chance = {
  /** @param {number} seed */
  restart(seed) {
    state = BigInt(seed);
  },

  /** As `Math.random`: the top bits of a linear congruential generator, with Knuth's constants. */
  random() {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 11n) / 2 ** 53;
  },

  /** @type {(least: number, end?: number) => number} As `crypto.randomInt`. */
  randomInt(least, end) {
    if (end === undefined) return chance.randomInt(0, least);
    return least + Math.floor(chance.random() * (end - least));
  },
};

module.exports = { chance };
