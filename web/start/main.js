import { guardAgainstDoubleTaps } from "../common/double_tap.js";
import { byId } from "../dom.js";
import "../room/your_rooms.js";

byId("join", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  const code = byId("code", HTMLInputElement).value.replace(/[\s-]/g, "").toUpperCase();
  location.assign(`/room/${encodeURIComponent(code)}`);
});
guardAgainstDoubleTaps();
