// The circle: its seats, the potato, and the arrows of the linked view.

import { byId, element } from "../dom.js";
import {
  arrowPath,
  labelSize,
  layOut,
  mostLargeSeats,
  mostNamedSeats,
  point,
} from "./ring_layout.js";
import { grouped, nameOf } from "./words.js";

/** @import { Replay } from "./replay.js" */

const mostSeats = 120;
const seatsWhenTrackCloses = 100;

/**
 * How many seats to draw. A large circle closes up as it empties, so that its names can be read;
 * one too large to draw is a bare track until then.
 * @param {Replay} replay
 */
function seatsToDraw({ players, left, kind }) {
  const needed = kind === "out" ? left + 1 : left;
  if (players.length <= mostLargeSeats) return players.length;
  if (needed <= mostNamedSeats) return mostNamedSeats;
  if (players.length <= mostSeats) return players.length;
  return needed <= seatsWhenTrackCloses ? seatsWhenTrackCloses : 0;
}

/**
 * @param {HTMLElement} target
 * @param {Record<string, number>} numbers
 */
function setNumbers(target, numbers) {
  for (const [name, number] of Object.entries(numbers)) {
    target.style.setProperty(`--${name}`, `${number}`);
  }
}

export class Ring {
  #root = byId("ring", HTMLElement);
  #replay;
  #onPick;
  #layout = layOut(1, false);
  #seatCount = -1;
  /** @type {Map<number, {seat: HTMLElement, turn: number}>} By player. */
  #seats = new Map();
  #potatoTurn = 0;

  /**
   * @param {Replay} replay
   * @param {(player: number) => void} onPick Called when a seat is clicked.
   */
  constructor(replay, onPick) {
    this.#replay = replay;
    this.#onPick = onPick;
  }

  /**
   * @param {{links: boolean, guess?: number, moved: number}} view `moved` is in steps.
   */
  draw({ links, guess, moved }) {
    const replay = this.#replay;
    const { kind, actor, holder, round } = replay;
    const seatCount = seatsToDraw(replay);
    if (seatCount !== this.#seatCount) this.#seatPlayers(seatCount);

    const isDue = round !== undefined && round.passesMade === round.passes;
    this.#root.classList.toggle("due", isDue);
    this.#root.ariaLabel = `The circle, with ${grouped(replay.left)} still in`;
    for (const [player, { seat }] of this.#seats) {
      const isOut = replay.isOut(player);
      seat.classList.toggle("out", isOut);
      seat.classList.toggle("leaving", kind === "out" && player === actor);
      seat.classList.toggle("holder", kind === "end" ? !isOut : player === holder);
      seat.classList.toggle("guessed", player === guess);
    }
    byId("arrows", SVGElement).replaceChildren(...(links ? this.#arrows() : []));
    byId("arm", HTMLElement).hidden = holder === undefined;
    if (holder !== undefined) this.#movePotato(this.#turnOf(holder), moved);
  }

  /** @param {number} count */
  #seatPlayers(count) {
    const replay = this.#replay;
    const { players } = replay;
    this.#seatCount = count;
    this.#layout = count > 0 ? layOut(count, "name" in players[0]) : layOut(mostSeats, false);
    const { radius, disc, labelsInside } = this.#layout;
    setNumbers(this.#root, { radius, disc });
    this.#root.dataset.size = count === 0 ? "crowd" : count > mostLargeSeats ? "many" : "few";
    this.#root.dataset.labels = labelsInside ? "inside" : "outside";
    byId("track", SVGElement).setAttribute("r", `${radius}`);

    this.#seats.clear();
    for (let player = 0; player < players.length; ++player) {
      if (count === 0 || replay.roundOut(player) <= players.length - count) continue;
      const turn = this.#seats.size / count;
      this.#seats.set(player, { seat: this.#makeSeat(player, turn), turn });
    }
    const seats = [...this.#seats.values()].map(({ seat }) => seat);
    byId("seats", HTMLElement).replaceChildren(...seats);
  }

  /**
   * @param {number} player
   * @param {number} turn
   */
  #makeSeat(player, turn) {
    const { seat: number, name = `${number}` } = this.#replay.players[player];
    const label = element("bdi", "label", name);
    const disc = element("div", "disc");
    const seat = element("div", turn > 0.5 ? "seat west" : "seat", disc);
    if (this.#layout.labelsInside) {
      disc.append(label);
    } else {
      seat.append(element("div", "spoke", label));
      if (this.#seatCount <= mostLargeSeats) disc.append(`${number}`);
    }
    const [x, y] = point(turn, 1);
    setNumbers(seat, { x, y, turn, type: labelSize(name, this.#layout) });
    seat.title = nameOf(this.#replay.players[player]);
    seat.addEventListener("click", () => this.#onPick(player));
    return seat;
  }

  /** @param {number} player */
  #turnOf(player) {
    return this.#seats.get(player)?.turn ?? player / this.#replay.players.length;
  }

  #arrows() {
    const replay = this.#replay;
    const { kind, holder = 0 } = replay;
    const linked = [...this.#seats.keys()].filter((player) => !replay.isOut(player));
    return linked.map((player) => {
      const next = replay.after(player);
      const arrow = document.createElementNS("http://www.w3.org/2000/svg", "path");
      arrow.setAttribute("d", arrowPath(this.#turnOf(player), this.#turnOf(next), this.#layout));
      if (next === holder && kind === "pass") arrow.classList.add("followed");
      if (next === holder && kind === "out") arrow.classList.add("relinked");
      return arrow;
    });
  }

  /**
   * The angle keeps growing lap after lap, so that the potato never swings back across the top.
   * @param {number} turn
   * @param {number} moved
   */
  #movePotato(turn, moved) {
    const lapsAhead = this.#potatoTurn - turn;
    const isThere = Math.abs(lapsAhead - Math.round(lapsAhead)) < 1e-9;
    if (Math.abs(moved) > 1) this.#potatoTurn = turn;
    else if (!isThere) this.#potatoTurn = turn + (moved > 0 ? Math.ceil : Math.floor)(lapsAhead);
    setNumbers(byId("arm", HTMLElement), { turn: this.#potatoTurn });
  }
}
