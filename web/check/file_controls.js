// The buttons under the editor, and their two dialogs.

import { byId, element } from "../dom.js";
import { isNotebook } from "./files.js";

/** @import { Workspace } from "./workspace.js" */

const naming = byId("naming", HTMLDialogElement);
const nameField = byId("file-name", HTMLInputElement);
const namingError = byId("naming-error", HTMLElement);
const earlier = byId("earlier", HTMLDialogElement);

/**
 * @param {string} path
 * @param {Workspace} workspace
 */
function whyUnfit(path, { files }) {
  if (!/^[\p{L}\d_][\p{L}\d_ .-]{0,99}$/u.test(path)) {
    return "Give it a name of letters, digits and _, such as my_queue.py.";
  }
  if (isNotebook(path)) return "A notebook cannot be made here. End its name with .py.";
  return files.some((file) => file.path === path) ? `There is a ${path} already.` : "";
}

/** @param {Workspace} workspace */
const endingOf = ({ language }) => (language === "Python" ? ".py" : ".js");

/** @param {Workspace} workspace */
function makeFile(workspace) {
  const name = nameField.value.trim();
  const path = name.includes(".") ? name : name + endingOf(workspace);
  namingError.textContent = whyUnfit(path, workspace);
  if (namingError.textContent) return;
  naming.close();
  workspace.create(path);
  workspace.editor.view.focus();
}

/** @param {Workspace} workspace */
function listEarlier(workspace) {
  const entries = workspace.earlier.map((file) => {
    const bringBack = element("button", "", "Bring back");
    bringBack.onclick = () => {
      earlier.close();
      workspace.bringBack([file]);
    };
    const forget = element("button", "link", "Delete");
    forget.onclick = () => {
      if (!confirm(`Delete this ${file.path} for good?`)) return;
      workspace.forget(file);
      listEarlier(workspace);
      byId("close-earlier", HTMLElement).focus();
    };
    const heading = element("div", "row", element("h3", "", file.path), forget, bringBack);
    const code = Object.assign(element("pre", "", file.text), { tabIndex: 0, hidden: !file.text });
    return element("div", "stack", heading, code);
  });
  byId("earlier-files", HTMLElement).replaceChildren(...entries);
  if (entries.length === 0) earlier.close();
}

/** @param {Workspace} workspace */
export function watchFileControls(workspace) {
  /** @type {(id: string, action: (event: MouseEvent) => void) => void} */
  const onPress = (id, action) => void (byId(id, HTMLButtonElement).onclick = action);
  onPress("undo", () => workspace.editor.undo());
  onPress("remove-file", ({ detail }) => {
    const isSecondTap = detail > 1;
    if (!isSecondTap) workspace.remove([workspace.shown]);
  });
  onPress("start-again", () => workspace.remove(workspace.files));

  onPress("new-file", () => {
    nameField.value = "";
    nameField.placeholder = `such as my_queue${endingOf(workspace)}`;
    namingError.textContent = "";
    naming.showModal();
  });
  onPress("make-file", () => makeFile(workspace));
  onPress("close-naming", () => naming.close());
  nameField.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // Else it would be the new file's first key.
    makeFile(workspace);
  };

  onPress("open-earlier", () => {
    earlier.showModal();
    listEarlier(workspace);
  });
  onPress("close-earlier", () => earlier.close());
}
