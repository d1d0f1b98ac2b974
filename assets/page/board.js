// The host's drawing of the net, close up or whole, with a button over each square.

/** @import { Board, BoardOptions, Square, View } from "./types.js" */
import { byId, setText, syncButtons } from "./dom.js";
import { TEXT } from "./text.js";

/** The least size of anything that a finger must hit, in pixels. */
const TARGET = 44;
/** A close-up shows the middle face and two columns of each neighbour. */
const CLOSE_UP_COLUMNS = 7.2;
const LONG_FACES = 4;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class BoardView {
  #viewport = byId("viewport");
  #net = byId("net");
  #targets = byId("targets");
  #darkScheme = matchMedia("(prefers-color-scheme: dark)");
  /** @type {Board | null} */
  #board = null;
  /** @type {View | null} */
  #view = null;
  /** In the drawing's units. */
  #size = { width: 1, height: 1 };
  /** Pixels for each of the drawing's units. */
  #scale = 1;
  #middle = 0;
  #isWhole = false;
  /** Whether the whole net is too small to tap, so that there is a close-up. */
  #needsZoom = true;
  /** @type {string | null} The square to scroll to, once the net has been rolled for it. */
  #wanted = null;
  /** The square that Tab stops at. */
  #cursor = "";
  #onTap;
  #onOptions;

  /**
   * @param {(square: string) => void} onTap
   * @param {(options: BoardOptions) => void} onOptions Asks the host to draw the net this way.
   */
  constructor(onTap, onOptions) {
    this.#onTap = onTap;
    this.#onOptions = onOptions;
    byId("roll-left").onclick = () => this.#roll(this.#board?.left);
    byId("roll-right").onclick = () => this.#roll(this.#board?.right);
    byId("zoom").onclick = () => this.#zoom(!this.#isWhole);
    this.#targets.onkeydown = (event) => this.#moveCursor(event);
    this.#viewport.onscroll = () => this.#pointAtHiddenTargets();
    this.#darkScheme.onchange = () => this.#roll(this.#middle);
    new ResizeObserver(() => this.#layOut(true)).observe(this.#viewport);
  }

  /** @param {View} view */
  follow(view) {
    const before = this.#view;
    this.#view = view;
    const isOver = view.status !== "playing";
    if (!before || before.seat !== view.seat || isOver !== (before.status !== "playing")) {
      this.#roll(this.#middle);
      this.#zoom(isOver || view.seat === null);
    }
    if (view.page.focus && view.page.focus !== before?.page.focus) this.#reveal(view.page.focus);
  }

  /** @param {Board} board */
  draw(board) {
    const before = this.#board;
    const drawing = new DOMParser().parseFromString(board.svg, "image/svg+xml").documentElement;
    this.#size = { width: Number(drawing.getAttribute("width")), height: Number(drawing.getAttribute("height")) };
    this.#board = board;
    byId("drawing").replaceChildren(drawing);
    this.#layOut(before?.middle !== board.middle);
    if (!before) this.#viewport.scrollTop = this.#viewport.scrollHeight;
    if (this.#wanted) this.#reveal(this.#wanted);
    this.#showIfBusy();
  }

  /** The squares are about to move while the host has yet to draw the net as it was last rolled. */
  #showIfBusy() {
    this.#targets.setAttribute("aria-busy", String(this.#board?.middle !== this.#middle));
  }

  /** @param {number | undefined} middle */
  #roll(middle) {
    this.#middle = middle ?? 0;
    const turned = this.#view?.game === "cuchess" && this.#view.seat === 2;
    this.#showIfBusy();
    this.#onOptions({ middle: this.#middle, turned, dark: this.#darkScheme.matches });
  }

  /** @param {boolean} isWhole */
  #zoom(isWhole) {
    this.#isWhole = isWhole;
    this.#layOut(true);
  }

  /**
   * In a close-up, brings a square's face to the middle, where all its neighbours lie beside it.
   * @param {string} name
   */
  #reveal(name) {
    this.#wanted = name;
    if (!this.#board) return;
    const square = this.#board.squares.find((one) => one.name === name && !one.is_ghost);
    if (square && this.#needsZoom && !this.#isWhole) {
      if (square.face < LONG_FACES && square.face !== this.#board.middle) return this.#roll(square.face);
      const { scrollTop, clientHeight } = this.#viewport;
      const y = square.y * this.#scale;
      const margin = Math.min(3.5 * this.#board.unit * this.#scale, clientHeight / 2);
      this.#viewport.scrollTop = Math.min(Math.max(scrollTop, y + margin - clientHeight), y - margin);
    }
    this.#wanted = null;
  }

  /** @param {boolean} recentres Whether to scroll the middle face to the centre. */
  #layOut(recentres) {
    const board = this.#board;
    if (!board) return;
    const { clientWidth, clientHeight } = this.#viewport;
    const fitsHeight = clientHeight / this.#size.height;
    const whole = Math.min(clientWidth / this.#size.width, fitsHeight);
    const closeUp = Math.max((TARGET + 0.5) / board.unit, Math.min(clientWidth / CLOSE_UP_COLUMNS / board.unit, fitsHeight));
    this.#needsZoom = whole * board.unit < TARGET + 0.5;
    const showsFaces = this.#needsZoom && this.#isWhole;
    this.#scale = showsFaces || !this.#needsZoom ? whole : closeUp;
    this.#net.style.width = `${Math.floor(this.#size.width * this.#scale)}px`;
    this.#net.style.height = `${Math.floor(this.#size.height * this.#scale)}px`;
    byId("zoom").hidden = !this.#needsZoom;
    setText(byId("zoom"), this.#isWhole ? TEXT.close_up : TEXT.whole_net);
    if (showsFaces) this.#placeFaces(board);
    else this.#placeSquares(board);
    if (recentres) {
      const middle = boundsOf(board, board.middle);
      this.#viewport.scrollLeft = (middle.left + middle.width / 2) * this.#scale - clientWidth / 2;
    }
    this.#pointAtHiddenTargets();
  }

  /** @param {Board} board */
  #placeSquares(board) {
    const squares = [...board.squares].sort((one, other) => one.y - other.y || one.x - other.x);
    const keyOf = (/** @type {Square} */ square) => (square.is_ghost ? `ghost-${square.name}` : square.name);
    const cursor = squares.find((square) => keyOf(square) === this.#cursor && !square.is_ghost) ?? squares.find((square) => !square.is_ghost);
    syncButtons(this.#targets, squares, keyOf, (button, square) => {
      const half = board.unit / 2;
      this.#place(button, { left: square.x - half, top: square.y - half, width: board.unit, height: board.unit });
      button.setAttribute("aria-label", square.label);
      // A ghost repeats a square that a screen reader has already.
      button.setAttribute("aria-hidden", String(square.is_ghost));
      button.tabIndex = square === cursor ? 0 : -1;
      button.onclick = () => {
        this.#cursor = square.name;
        this.#onTap(square.name);
      };
    });
  }

  /** @param {Board} board */
  #placeFaces(board) {
    syncButtons(this.#targets, board.faces, ({ face }) => `face-${face}`, (button, { face, label }) => {
      const squares = board.squares.filter((square) => square.face === face && !square.is_ghost);
      this.#place(button, boundsOf(board, face));
      button.setAttribute("aria-label", label);
      button.onclick = (event) => {
        const net = this.#net.getBoundingClientRect();
        const tapped = nearest(squares, (event.clientX - net.left) / this.#scale, (event.clientY - net.top) / this.#scale);
        this.#zoom(false);
        this.#reveal(tapped.name);
        byId("zoom").focus();
      };
    });
  }

  /**
   * @param {HTMLElement} button
   * @param {Record<string, number>} box In the drawing's units.
   */
  #place(button, box) {
    for (const [side, length] of Object.entries(box)) button.style.setProperty(side, `${length * this.#scale}px`);
  }

  /** Puts a dot on the roll button of each side on which a legal move is out of sight. */
  #pointAtHiddenTargets() {
    const { scrollLeft, clientWidth } = this.#viewport;
    const places = this.#board?.squares.filter((square) => square.is_target).map((square) => square.x * this.#scale) ?? [];
    byId("roll-left").classList.toggle("has-more", places.some((x) => x < scrollLeft));
    byId("roll-right").classList.toggle("has-more", places.some((x) => x > scrollLeft + clientWidth));
  }

  /** @param {KeyboardEvent} event */
  #moveCursor(event) {
    const step = ARROWS[event.key];
    const squares = this.#board?.squares.filter((square) => !square.is_ghost) ?? [];
    const from = squares.find((square) => event.target instanceof HTMLElement && square.name === event.target.dataset.key);
    if (!step || !from || !this.#board) return;
    event.preventDefault();
    this.#cursor = nearest(squares, from.x + step[0] * this.#board.unit, from.y + step[1] * this.#board.unit).name;
    this.#layOut(false);
    /** @type {HTMLElement | null} */ (this.#targets.querySelector('[tabindex="0"]'))?.focus();
  }
}

/**
 * @param {Square[]} squares
 * @param {number} x
 * @param {number} y
 */
function nearest(squares, x, y) {
  const distance = (/** @type {Square} */ square) => Math.hypot(square.x - x, square.y - y);
  return squares.reduce((best, square) => (distance(square) < distance(best) ? square : best));
}

/**
 * Where a face lies, in the drawing's units.
 * @param {Board} board
 * @param {number} face
 */
function boundsOf(board, face) {
  const squares = board.squares.filter((square) => square.face === face && !square.is_ghost);
  const xs = squares.map((square) => square.x);
  const ys = squares.map((square) => square.y);
  const left = Math.min(...xs) - board.unit / 2;
  const top = Math.min(...ys) - board.unit / 2;
  return { left, top, width: Math.max(...xs) + board.unit / 2 - left, height: Math.max(...ys) + board.unit / 2 - top };
}
