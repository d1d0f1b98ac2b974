// All round the board: the words, the rack, the buttons, questions, notices and the menu.

/** @import { Action, ActionButton, View } from "./types.js" */
import { byId, element, pegImage, recall, remember, setText, syncButtons } from "./dom.js";
import { TEXT } from "./text.js";

const NOTICE_TIME = 8000;
/** The others are in the menu. */
const MAIN_ACTIONS = ["end-turn", "draw-or-pass", "next-round", "resume", "withdraw"];

/**
 * @typedef {object} Prompt
 * @property {string} title
 * @property {string} text
 * @property {{ label: string, action: Action | null, picture?: string, isPrimary?: boolean }[]} choices
 */

export class Panel {
  #menu = /** @type {HTMLDialogElement} */ (byId("menu"));
  /** @type {View | null} */
  #view = null;
  #asksToResign = false;
  #act;

  /**
   * @param {(action: Action) => void} act
   * @param {(move: string) => void} play
   */
  constructor(act, play) {
    this.#act = act;
    byId("open-menu").onclick = () => {
      this.#menu.showModal();
      byId("moves").scrollTop = byId("moves").scrollHeight;
    };
    byId("close-menu").onclick = () => this.#menu.close();
    this.#menu.onclick = (event) => {
      if (event.clientY < this.#menu.getBoundingClientRect().top && event.target === this.#menu) this.#menu.close();
    };
    byId("typed").onsubmit = (event) => {
      event.preventDefault();
      const field = /** @type {HTMLInputElement} */ (byId("typed-move"));
      play(field.value);
      field.value = "";
      this.#menu.close();
    };
  }

  /** @param {View} view */
  show(view) {
    const { page } = view;
    this.#view = view;
    setText(byId("headline"), page.headline);
    setText(byId("message"), page.message);
    byId("status").className = page.tone;
    byId("game").classList.toggle("my-turn", page.is_my_turn);
    byId("game").classList.toggle("over", view.status !== "playing");
    byId("bag").hidden = view.bag === undefined;
    byId("bag").setAttribute("aria-label", page.bag_label ?? "");
    setText(byId("bag-count"), String(view.bag));
    this.#showRack(view);
    this.#showButtons(view);
    this.#showPrompt(view);
    this.#showMenu(view);
    this.#showNewNotices(view);
  }

  /**
   * Shows a sentence over the board for a while.
   * @param {string} text
   */
  tell(text) {
    const notice = element("p", "notice", text);
    for (const old of [...byId("notices").querySelectorAll(".notice")].slice(0, -1)) old.remove();
    byId("notices").append(notice);
    setTimeout(() => notice.remove(), NOTICE_TIME);
  }

  /** @param {string | null} reason */
  showOffline(reason) {
    const shown = byId("notices").querySelector(".offline");
    byId("game").classList.toggle("is-offline", reason !== null);
    if (shown?.textContent === reason) return;
    shown?.remove();
    if (reason) byId("notices").prepend(element("p", "offline", reason));
  }

  /** @param {View} view */
  #showRack({ page }) {
    byId("rack").hidden = page.rack === null;
    syncButtons(byId("rack"), page.rack ?? [], (peg) => peg.colour, (button, peg) => {
      if (button.getAttribute("aria-label") !== peg.label) {
        const stack = Array.from({ length: Math.min(peg.count, 3) }, () => pegImage(peg.picture));
        button.replaceChildren(...stack, element("span", "count", String(peg.count)));
      }
      button.setAttribute("aria-label", peg.label);
      button.setAttribute("aria-pressed", String(peg.is_chosen));
      button.classList.toggle("no-room", !peg.fits);
      button.disabled = !page.is_my_turn;
      button.onclick = () => this.#act({ choose: peg.colour });
    });
  }

  /** @param {View} view */
  #showButtons({ page }) {
    const find = (/** @type {string[]} */ actions) => page.buttons.filter((button) => actions.includes(button.action)).slice(0, 1);
    const main = find(MAIN_ACTIONS);
    const tool = find(["clear", "hint"]);
    byId("tray").hidden = page.rack === null && main.length === 0;
    byId("tray").classList.toggle("wooden", page.rack !== null);
    this.#fill(byId("tray-buttons"), main, "primary");
    this.#fill(byId("tool-buttons"), tool, "");
    this.#fill(byId("menu-buttons"), page.buttons.filter((button) => !main.includes(button) && !tool.includes(button)), "");
  }

  /**
   * @param {HTMLElement} container
   * @param {ActionButton[]} buttons
   * @param {string} className
   */
  #fill(container, buttons, className) {
    syncButtons(container, buttons, (item) => item.action, (button, { action, label, is_enabled }) => {
      setText(button, label);
      button.className = className;
      button.disabled = !is_enabled;
      button.onclick = () => {
        this.#menu.close();
        this.#asksToResign = action === "resign";
        if (this.#asksToResign && this.#view) this.#showPrompt(this.#view);
        else this.#act(action);
      };
    });
  }

  /**
   * @param {View} view
   * @returns {Prompt | null}
   */
  #promptOf({ page, status }) {
    this.#asksToResign &&= status === "playing";
    if (this.#asksToResign) {
      const choices = [{ label: TEXT.resign_no, action: null }, { label: TEXT.resign_yes, action: "resign", isPrimary: true }];
      return { title: TEXT.resign_title, text: TEXT.resign_effect, choices };
    }
    if (page.question) {
      const { title, text, yes, no } = page.question;
      const choices = [{ label: no, action: { answer: false } }, { label: yes, action: { answer: true }, isPrimary: true }];
      return { title, text, choices };
    }
    if (page.promotion.length === 0) return null;
    const pieces = page.promotion.map(({ role, label, picture }) => ({ label, picture, action: { promote: role } }));
    return { title: TEXT.promotion_title, text: "", choices: [...pieces, { label: TEXT.cancel, action: "clear" }] };
  }

  /** @param {View} view */
  #showPrompt(view) {
    const prompt = this.#promptOf(view);
    const box = byId("prompt");
    const isNew = box.hidden;
    box.hidden = prompt === null;
    if (!prompt) return;
    setText(byId("prompt-title"), prompt.title);
    setText(byId("prompt-text"), prompt.text);
    syncButtons(byId("prompt-buttons"), prompt.choices, (choice) => choice.label, (button, choice) => {
      if (!button.hasChildNodes()) button.append(...(choice.picture ? [pegImage(choice.picture)] : []), choice.label);
      button.className = choice.isPrimary ? "primary" : "";
      button.onclick = () => {
        this.#asksToResign = false;
        if (choice.action) this.#act(choice.action);
        else this.#showPrompt(view);
      };
    });
    if (isNew) {
      this.#menu.close();
      box.focus({ preventScroll: true });
    }
  }

  /** @param {View} view */
  #showMenu({ game, moves, page }) {
    setText(byId("menu-title"), page.menu_title);
    byId("typed").hidden = !page.is_my_turn;
    byId("typed-move").setAttribute("placeholder", game === "cuchess" ? TEXT.move_example : TEXT.turn_example);
    const history = [...page.disclosures, ...page.notices.map((notice) => notice.text)];
    byId("history").replaceChildren(...[...new Set(history)].map((text) => element("li", "", text)));
    const list = byId("moves");
    list.classList.toggle("in-pairs", game === "cuchess");
    const lines = game === "cuchess" ? moves : page.turns;
    while (list.children.length > lines.length) list.lastElementChild?.remove();
    for (const [index, line] of lines.entries()) {
      const item = /** @type {HTMLLIElement} */ (list.children[index] ?? list.appendChild(element("li")));
      item.value = (game === "cuchess" ? Math.floor(index / 2) : index) + 1;
      setText(item, line);
    }
  }

  /** @param {View} view */
  #showNewNotices({ page }) {
    const name = `notices ${location.hash}`;
    const seen = (byId("notices").dataset.seen ?? recall(name) ?? "").split(" ");
    for (const notice of page.notices) {
      if (!seen.includes(notice.id)) this.tell(notice.text);
    }
    const ids = page.notices.map((notice) => notice.id).join(" ");
    byId("notices").dataset.seen = ids;
    if (ids !== seen.join(" ")) remember(name, ids);
  }
}
