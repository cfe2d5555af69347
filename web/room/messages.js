// What the server sends; docs/server.md describes each field.

/**
 * @typedef {{ id: number, name: string }} Somebody
 * @typedef {Somebody & { bot: boolean, away: boolean, initials: string }} Player
 * @typedef {{ longestFuse: number, turns: number, minutes: number }} Length
 * @typedef {{ seconds: number, caught: boolean, timedOut: boolean }} Turn
 * @typedef {Turn & { player: Somebody }} Move
 * @typedef {{ by: string, did: string, whom: string }} Deed
 */

/**
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {string} code
 * @property {number} id
 * @property {string} token
 * @property {string | null} url
 * @property {string[]} qr
 * @property {Deed[]} meanwhile
 */

/**
 * @typedef {object} Settings
 * @property {number} shortestFuse
 * @property {number} longestFuse
 * @property {number} turnSeconds
 * @property {number} target
 * @property {boolean} locked
 */

/**
 * @typedef {object} Room
 * @property {"room"} type
 * @property {number} host
 * @property {Player[]} players
 * @property {Settings} settings
 * @property {Length} length
 * @property {Length | null} shorter
 * @property {number | null} owner
 * @property {number} opener
 * @property {number[]} removed
 * @property {number[]} formerOwners
 */

/**
 * @typedef {object} Game
 * @property {"game"} type
 * @property {"turn" | "scores" | "over"} phase
 * @property {number} turn
 * @property {number} msLeft
 * @property {number} number
 * @property {number} target
 * @property {number[]} seats
 * @property {number[]} points
 * @property {number[]} atRisk
 * @property {number[]} circle
 * @property {number[]} caught
 * @property {{ shortest: number, longest: number, burnt: number }} fuse
 * @property {Move | null} last
 * @property {Somebody | null} winner
 * @property {(Turn | null)[]} lastTurns
 * @property {string[] | null} names
 */

/**
 * @typedef {{ type: "game", phase: "lobby" }} Lobby
 * @typedef {{ type: "estimate", settings: Settings, length: Length }} Estimate
 * @typedef {{ type: "recalled", member: { name: string, owner: boolean } | null }} Recalled
 * @typedef {{ type: "done", ref: number } | { type: "error", ref: number, message: string }} Reply
 * @typedef {{ type: "bye", reason: string, message: string }} Bye
 * @typedef {Welcome | Room | Game | Lobby | Estimate | Reply | Bye | { type: "pong" }} Message
 */

/** @typedef {{ type: string } & Record<string, unknown>} Request What a page sends. */

/**
 * Sends what the user has asked for. It gives whether that was done, and if not, shows why.
 * @typedef {(message: Request) => Promise<boolean>} Send
 */

/**
 * All that the page draws.
 * @typedef {object} State
 * @property {Welcome} me
 * @property {Room} room
 * @property {Game | null} game Null in the lobby.
 * @property {number} departures How many players this page has seen go.
 * @property {boolean} isOnline
 */

export {};
