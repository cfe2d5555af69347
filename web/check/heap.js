// Draws a program's variables at one step: lists as slots, and linked nodes as boxes and arrows.
// The pictures are those that src/check/container/heap.hpp describes.

import { element } from "../dom.js";

/**
 * @typedef {null | boolean | number | string | [id: number]} Value
 * @typedef {[name: string, value: Value]} Member
 * @typedef {{id: number, class: number, fields: Member[], items?: Value[]}} Thing
 * @typedef {{function: string, variables: Member[]}} Frame
 * @typedef {{frames: Frame[], objects: Thing[]}} Picture
 * @typedef {{variables: Map<string, Value>, things: Map<number, Thing>}} Moment
 *
 * @typedef {object} Recording
 * @property {{name: string, file: string}[]} classes
 * @property {Picture[]} pictures
 * @property {[list: string, index: string][]} indexes Which names the code uses as indexes.
 */

const mostShown = 40;
const deepest = 4;

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Value | undefined} value */
const idOf = (value) => (Array.isArray(value) ? value[0] : -1);

/** @type {(thing: Thing | undefined, name: string) => Value | undefined} */
const fieldOf = (thing, name) => thing?.fields.find((field) => field[0] === name)?.[1];

/** @type {(className: string, hasChanged: boolean) => string} */
const marked = (className, hasChanged) => (hasChanged ? `${className} changed` : className);

/**
 * Those of the outermost call stay in sight while it calls a method of its queue.
 * @param {Frame[]} frames The innermost comes first, and the file's top level last.
 */
function variablesIn(frames) {
  const inSight = [frames[frames.length - 1], frames[frames.length - 2], frames[0]];
  return new Map(inSight.flatMap((frame) => frame?.variables ?? []));
}

/**
 * The whole heap at each picture, which itself has only what changed.
 * @param {Picture[]} pictures
 * @returns {Moment[]}
 */
function momentsOf(pictures) {
  /** @type {Map<number, Thing>} */
  let things = new Map();
  return pictures.map(({ frames, objects }) => {
    if (objects.length > 0) things = new Map(things);
    for (const thing of objects) things.set(thing.id, thing);
    return { variables: variablesIn(frames), things };
  });
}

/**
 * For each class of nodes, the fields that point to another of its kind. The forward one is first.
 * @param {Picture[]} pictures
 */
function linksIn(pictures) {
  const things = pictures.flatMap(({ objects }) => objects);
  const classOf = new Map(things.map((thing) => [thing.id, thing.class]));
  /** @type {Map<number, string[]>} */
  const links = new Map();
  for (const thing of things) {
    for (const [name, value] of thing.fields) {
      const names = links.get(thing.class) ?? [];
      if (classOf.get(idOf(value)) !== thing.class || names.includes(name)) continue;
      links.set(thing.class, /prev|back|left/i.test(name) ? [...names, name] : [name, ...names]);
    }
  }
  return links;
}

class Drawing {
  /**
   * @param {Recording} recording
   * @param {Map<number, string[]>} links
   * @param {Moment} now
   * @param {Moment} before
   */
  constructor(recording, links, now, before) {
    this.recording = recording;
    this.links = links;
    this.now = now;
    this.before = before;
    /** @type {Map<number, string>} The name under which each object has been drawn. */
    this.names = new Map();
    /** @type {Map<number, HTMLElement>} Under each node, the names that point to it. */
    this.pointers = new Map();
  }

  /**
   * A value in one line, much as Python writes it.
   * @param {Value | undefined} value
   * @returns {string}
   */
  text(value, depth = 2) {
    if (value === null || value === undefined) return "None";
    if (typeof value === "boolean") return value ? "True" : "False";
    if (!Array.isArray(value)) return typeof value === "string" ? `'${value}'` : `${value}`;
    const thing = this.now.things.get(idOf(value));
    if (!thing || depth === 0) return "…";
    const links = this.links.get(thing.class) ?? [];
    const fields = thing.fields.filter(([name]) => !links.includes(name));
    const parts = thing.items ?? fields.map((field) => field[1]);
    const inside = parts.map((part) => this.text(part, depth - 1)).join(", ");
    if (links.length > 0) return inside;
    const { name } = this.recording.classes[thing.class];
    return name === "list" ? `[${inside}]` : `${name === "tuple" ? "" : name}(${inside})`;
  }

  /**
   * @param {Member[]} members
   * @param {Map<string, Value>} old
   * @param {number} depth
   * @returns {HTMLElement[]}
   */
  rows(members, old, depth) {
    return members.flatMap(([name, value]) => {
      const drawn = this.draw(name, value, old.get(name), members, depth);
      return drawn ? [element("dt", "", name), element("dd", "", ...drawn)] : [];
    });
  }

  /**
   * Nothing if it has been shown as a pointer to a node.
   * @param {string} name
   * @param {Value} value
   * @param {Value | undefined} old
   * @param {Member[]} siblings
   * @param {number} depth
   * @returns {HTMLElement[] | undefined}
   */
  draw(name, value, old, siblings, depth) {
    const thing = this.now.things.get(idOf(value));
    const hasChanged = !isSame(value, old);
    if (!thing || depth === deepest) {
      return [element("span", marked("value", hasChanged), this.text(value))];
    }
    if (this.links.has(thing.class)) {
      const chain = this.pointers.has(thing.id) ? undefined : [this.chain(thing)];
      this.pointers.get(thing.id)?.append(element("span", marked("pointer", hasChanged), name));
      return chain;
    }
    const known = this.names.get(thing.id);
    if (known !== undefined) return [element("span", "note", `the same object as ${known}`)];
    this.names.set(thing.id, name);

    const { name: className, file } = this.recording.classes[thing.class];
    const oldThing = this.before.things.get(idOf(old));
    const parts = file || !thing.items ? [element("span", "note", className)] : [];
    const isMap = !file && thing.fields.length > 0;
    if (thing.items && !isMap) parts.push(...this.slots(name, thing, oldThing, siblings));
    const rows = this.rows(thing.fields, new Map(oldThing?.fields), depth + 1);
    return rows.length > 0 ? [...parts, element("dl", "members", ...rows)] : parts;
  }

  /**
   * @param {string} name
   * @param {Thing} list
   * @param {Thing | undefined} oldList
   * @param {Member[]} siblings
   */
  slots(name, list, oldList, siblings) {
    const items = list.items ?? [];
    const old = oldList?.items ?? [];
    const className = this.recording.classes[list.class].name;
    // Only in a list does an item move when one before it comes or goes.
    const hasSlots = className === "list";
    const wasThere = (/** @type {Value} */ item) => old.some((one) => isSame(one, item));
    const isShift = items.length !== old.length && !hasSlots;
    const changes = items.map((item, at) => (isShift ? !wasThere(item) : !isSame(item, old[at])));

    const indexes = [...new Map([...this.now.variables, ...siblings])].filter(([index]) =>
      this.recording.indexes.some((use) => isSame(use, [name, index])),
    );
    const slots = items.slice(0, mostShown).map((item, at) => {
      const pointers = indexes.filter(([, value]) => value === at);
      return element(
        "li",
        "",
        element("span", marked("slot", changes[at] && (hasSlots || isShift)), this.text(item)),
        element("span", "note", `${at}`),
        ...pointers.map(([index]) => element("span", "pointer", index)),
      );
    });

    const notes = hasSlots ? [] : [className];
    if (items.length === 0) notes.push("empty");
    if (items.length > mostShown) notes.push(`only the first ${mostShown} are shown`);
    const moved = items.filter((item, at) => changes[at] && wasThere(item)).length;
    const areAllDifferent =
      new Set(items.map((item) => JSON.stringify(item))).size === items.length;
    if (hasSlots && moved > 0 && areAllDifferent) {
      notes.push(moved === 1 ? "1 item moved" : `${moved} items moved`);
    }
    return [element("ol", "cells", ...slots), element("span", "note", notes.join(", "))];
  }

  /**
   * The nodes from this one on that are not yet drawn, and the one to which the last points.
   * @param {Thing} first
   * @param {string} link
   */
  walk(first, link) {
    /** @type {Thing[]} */
    const nodes = [];
    /** @type {Thing | undefined} */
    let next = first;
    while (next && !this.pointers.has(next.id) && !nodes.includes(next)) {
      nodes.push(next);
      next = this.now.things.get(idOf(fieldOf(next, link)));
    }
    return { nodes, next };
  }

  /** @param {Thing} first */
  chain(first) {
    const [link, backLink] = this.links.get(first.class) ?? [];
    let { nodes, next } = this.walk(first, link);
    // A ring begins at its oldest node, so that it stands still while its pointers move.
    if (next === first) {
      const oldest = nodes.reduce((one, other) => (one.id < other.id ? one : other));
      ({ nodes, next } = this.walk(oldest, link));
    }
    const cells = nodes.map((node) => this.node(node, link, backLink));
    const isRing = next !== undefined && nodes.includes(next);
    const end = next ? `${isRing ? "back to" : "on to"} ${this.text([next.id])}` : "None";
    return element("ol", "cells nodes", ...cells, element("li", "end", end));
  }

  /**
   * @param {Thing} node
   * @param {string} link
   * @param {string | undefined} backLink
   */
  node(node, link, backLink) {
    const old = this.before.things.get(node.id);
    const target = fieldOf(node, link);
    const back = backLink && fieldOf(this.now.things.get(idOf(target)), backLink);
    const isRelinked = old !== undefined && !isSame(target, fieldOf(old, link));
    const hasChanged = !isSame(node, old) && !isRelinked;
    const box = element("span", marked("node", hasChanged), this.text([node.id]));
    const arrow = element("span", marked("arrow", isRelinked), idOf(back) === node.id ? "⇄" : "→");
    const cell = element("li", "", element("span", "link", box, arrow));
    this.pointers.set(node.id, cell);
    return cell;
  }
}

/**
 * Gives a function that draws the variables at one of the pictures, as the rows of a `dl`.
 * @param {Recording} recording
 * @returns {(at: number) => HTMLElement[]}
 */
export function drawerOf(recording) {
  const moments = momentsOf(recording.pictures);
  const links = linksIn(recording.pictures);
  return (at) => {
    const before = moments[at - 1] ?? moments[at];
    const drawing = new Drawing(recording, links, moments[at], before);
    return drawing.rows([...moments[at].variables], before.variables, 0);
  };
}
