// Small helpers for the document. Text only ever goes in as text.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {string} [text]
 */
export function element(tag, className = "", text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  return made;
}

/** @param {string} name The host's name for a peg's picture. */
export function pegImage(name) {
  const image = element("img");
  image.src = `/pegs/${name}.svg`;
  image.alt = "";
  image.draggable = false;
  return image;
}

/**
 * Leaves unchanged text alone, since a screen reader would say it again.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Gives a container one button for each item. A button whose key stays is kept, and with it the focus and a finger.
 * @template Item
 * @param {HTMLElement} container
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 * @param {(button: HTMLButtonElement, item: Item) => void} update
 */
export function syncButtons(container, items, keyOf, update) {
  const keys = new Set(items.map(keyOf));
  /** @type {Map<string, HTMLButtonElement>} */
  const kept = new Map();
  for (const button of container.querySelectorAll("button")) {
    const key = button.dataset.key ?? "";
    if (keys.has(key)) kept.set(key, button);
    else button.remove();
  }
  for (const [index, item] of items.entries()) {
    const button = kept.get(keyOf(item)) ?? element("button");
    button.type = "button";
    button.dataset.key = keyOf(item);
    update(button, item);
    if (container.children[index] !== button) container.insertBefore(button, container.children[index] ?? null);
  }
}

/**
 * A browser may refuse storage. The page then works until it is reloaded.
 * @param {string} name
 */
export function recall(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    // See `recall`.
  }
}
