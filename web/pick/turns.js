// Who is here today, and whose turn it may be: those who are here and have had the fewest.

/** @import { Class, Pupil, Turn } from "./class.js" */

const today = () => new Date().toDateString();

/** @param {Pupil[]} pupils */
const fewestTurns = (pupils) => Math.min(...pupils.map(({ turns }) => turns));

/**
 * The round that is under way, counted from 1. Whoever has this many turns has had theirs in it.
 * @param {Class} group
 */
export function roundOf({ pupils, former }) {
  return Math.max(1, ...[...pupils, ...former].map(({ turns }) => turns));
}

/** @param {Class} group */
export const awayToday = ({ away }) => (away.day === today() ? away.numbers : []);

/** @param {Class} group */
export function present(group) {
  const away = awayToday(group);
  return group.pupils.filter(({ number }) => !away.includes(number));
}

/**
 * The numbers of those whom the next rhyme goes round.
 * @param {Class} group
 */
export function waiting(group) {
  const here = present(group);
  const fewest = fewestTurns(here);
  return here.filter(({ turns }) => turns === fewest).map(({ number }) => number);
}

/**
 * The picks since this round began, of those who are still on the list.
 * @param {Class} group
 */
export function turnsTaken(group) {
  const round = roundOf(group);
  const first = group.history.findIndex((turn) => turn.round === round);
  if (first < 0) return [];
  const listed = new Set(group.pupils.map(({ number }) => number));
  return group.history.slice(first).filter(({ number }) => listed.has(number));
}

/**
 * @param {Pupil[]} pupils
 * @param {Turn["gains"]} gains
 * @param {1 | -1} sign
 */
function withGains(pupils, gains, sign) {
  return pupils.map((pupil) => ({
    ...pupil,
    turns: pupil.turns + sign * (gains[pupil.number] ?? 0),
  }));
}

/**
 * @param {Class} group
 * @param {number} chosen One of those who are waiting.
 * @returns {Class}
 */
export function withTurn(group, chosen) {
  const round = fewestTurns(present(group)) + 1;
  const gains = { [chosen]: 1 };
  // However long somebody is away, they are owed one turn at most.
  const least = fewestTurns(withGains(present(group), gains, 1)) - 1;
  for (const { number, turns } of group.pupils) {
    if (number !== chosen && turns < least) gains[number] = least - turns;
  }
  const pupils = withGains(group.pupils, gains, 1);
  // Enough for a round, with an owed turn for each pupil.
  const earlier = group.history.slice(-2 * group.lastNumber);
  return { ...group, pupils, history: [...earlier, { number: chosen, round, gains }] };
}

/**
 * @param {Class} group
 * @returns {Class}
 */
export function withoutLatestTurn(group) {
  const latest = turnsTaken(group).at(-1);
  if (!latest) return group;
  const pupils = withGains(group.pupils, latest.gains, -1);
  return { ...group, pupils, history: group.history.filter((turn) => turn !== latest) };
}

/** @param {Class} group */
export function hasTurns({ pupils, former }) {
  return [...pupils, ...former].some(({ turns }) => turns > 0);
}

/**
 * @param {Class} group
 * @returns {Class}
 */
export function withoutTurns(group) {
  const pupils = group.pupils.map((pupil) => ({ ...pupil, turns: 0 }));
  return { ...group, pupils, former: [], history: [] };
}

/**
 * @param {Class} group
 * @param {number} number
 * @param {boolean} isAway
 * @returns {Class}
 */
export function withAttendance(group, number, isAway) {
  const others = awayToday(group).filter((each) => each !== number);
  return { ...group, away: { day: today(), numbers: isAway ? [...others, number] : others } };
}
