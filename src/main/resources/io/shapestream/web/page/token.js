// The server's token. It lives in this tab alone and is sent in headers, never in a cookie or an address.

import { byId, Notice } from "./dom.js";

const KEY = "shapestream-token";
const dialog = byId("token-dialog", HTMLDialogElement);
const input = byId("token", HTMLInputElement);
const notice = new Notice("token-notice");

/** @type {(() => void)[]} */
const waiting = [];

byId("token-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem(KEY, input.value.trim());
  input.value = "";
  dialog.close();
});
dialog.addEventListener("close", () => waiting.splice(0).forEach((resume) => resume()));

export function token() {
  return sessionStorage.getItem(KEY) ?? "";
}

/**
 * @param {string} refused the token that the server turned down
 * @returns {Promise<void>} settles when there is another to try
 */
export async function askForToken(refused) {
  if (token() !== refused) return;
  if (refused) notice.fail("that is not the server's token");
  if (!dialog.open) dialog.showModal();
  await new Promise((resolve) => waiting.push(() => resolve(undefined)));
}
