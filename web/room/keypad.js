/** @import { Send, State } from "./messages.js" */

import { counted } from "../counted.js";
import { element } from "../dom.js";
import { elementOf, show } from "./page.js";

/** @type {number | null} The turn that the buttons would play. */
let myTurn = null;

// The buttons are not `disabled`, which would take the keyboard's focus away after every turn.
function markButtons() {
  for (const button of elementOf("keypad").children) {
    button.setAttribute("aria-disabled", String(myTurn === null));
  }
}

/** @param {Send} send */
export function setUpKeypad(send) {
  /** @param {number} seconds */
  function hold(seconds) {
    if (myTurn === null) return;
    send({ type: "hold", turn: myTurn, seconds });
    myTurn = null;
    markButtons();
  }

  for (let seconds = 1; seconds <= 10; ++seconds) {
    const button = element("button", "", String(seconds));
    button.setAttribute("aria-label", counted(seconds, "second"));
    button.setAttribute("aria-keyshortcuts", String(seconds % 10));
    button.style.setProperty("--heat", String(seconds));
    button.addEventListener("click", () => hold(seconds));
    elementOf("keypad").append(button);
  }

  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("dialog, input");
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\d$/.test(event.key)) hold(Number(event.key) || 10);
  });
}

/** @param {State} state */
export function drawKeypad({ me, game }) {
  const isOn = game?.phase === "turn";
  myTurn = isOn && game.circle[0] === me.id ? game.turn : null;
  show("keypad", isOn && game.circle.includes(me.id));
  markButtons();
  document.body.classList.toggle("my-turn", myTurn !== null);
  document.title = `${myTurn === null ? `Room ${me.code}` : "Your turn!"} · Hot Potato`;
}
