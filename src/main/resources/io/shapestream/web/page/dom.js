// Small helpers for the document. Strings only ever become text nodes, never markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {() => unknown} action
 * @param {...(Node | string)} children
 */
export function button(className, action, ...children) {
  const element = make("button", { type: "button", class: className }, ...children);
  element.addEventListener("click", action);
  return element;
}

/** @param {string} id @param {() => unknown} action */
export function onClick(id, action) {
  byId(id, HTMLButtonElement).addEventListener("click", action);
}

/** @param {string} id of a file input @param {(file: File) => unknown} action */
export function onFile(id, action) {
  const input = byId(id, HTMLInputElement);
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (file) action(file);
  });
}

/** Leaves unchanged text alone, so that a selection survives and screen readers stay quiet.
 * @param {HTMLElement} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} colour */
export function dot(colour) {
  const element = make("span", { class: "dot" });
  element.style.setProperty("--colour", colour);
  return element;
}

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} millis */
export function duration(millis) {
  if (millis < 1000) return `${Math.max(0, millis).toFixed(millis > 0 && millis < 10 ? 1 : 0)} ms`;
  if (millis < 60_000) return `${(millis / 1000).toFixed(1)} s`;
  return millis < 7_200_000 ? `${Math.round(millis / 60_000)} min` : `${Math.round(millis / 3_600_000)} h`;
}

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A line that tells how an action is going. */
export class Notice {
  #element;

  /** @param {string} id */
  constructor(id) {
    this.#element = byId(id, HTMLElement);
  }

  /** @param {...(Node | string)} content nothing hides the line */
  say(...content) {
    this.#element.classList.remove("failed", "working");
    this.#element.replaceChildren(...content);
  }

  /** @param {unknown} error */
  fail(error) {
    const message = error instanceof Error ? error.message : String(error);
    this.say(message.charAt(0).toUpperCase() + message.slice(1));
    this.#element.classList.add("failed");
  }

  /** Shows the text while the work runs, and then its error if it fails.
   * @param {string} text @param {() => Promise<unknown>} work */
  async during(text, work) {
    this.say(text);
    this.#element.classList.add("working");
    try {
      await work();
      if (this.#element.textContent === text) this.say();
    } catch (error) {
      this.fail(error);
    }
  }
}
