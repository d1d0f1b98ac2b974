// The link to the host: the push channel, which it keeps open, and the requests that play.

/** @import { Action, Board, BoardOptions, View } from "./types.js" */
import { LANGUAGE, TEXT } from "./text.js";

/** The host sends a heartbeat every four seconds. */
const LONGEST_SILENCE = 10_000;
const FIRST_RETRY = 200;
const SLOWEST_RETRY = 1500;
const REQUEST_TIMEOUT = 4000;

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} onView
 * @property {(board: Board) => void} onBoard
 * @property {(reason: string | null) => void} onOffline Called with null when the link is back.
 * @property {() => void} onShutOut The key no longer works.
 */

/** @typedef {{ status: number, body: { key?: string, error?: string } }} Answer */

/**
 * @param {string} path
 * @param {string | null} key
 * @param {object} [body]
 * @returns {Promise<Answer>} With status 0 if there was none.
 */
export async function request(path, key, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), REQUEST_TIMEOUT);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", "Accept-Language": LANGUAGE, ...(key && { Authorization: `Bearer ${key}` }) },
      body: body && JSON.stringify(body),
      signal: abort.signal,
    });
    // A full server refuses before it has read which language is wanted.
    if (response.status === 503) return { status: 503, body: { error: TEXT.busy } };
    return { status: response.status, body: await response.json() };
  } catch {
    return { status: 0, body: { error: TEXT.unreachable } };
  } finally {
    clearTimeout(timer);
  }
}

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {BoardOptions | null} */
  #options = null;
  #retryAfter = FIRST_RETRY;
  /** Waits for the next message, or for the next try. */
  #timer = 0;
  /** Actions go one at a time, so that they arrive in order. */
  #queue = Promise.resolve("");
  #key = "";
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A sleeping phone's socket dies without a word, so it is closed first, and the host sees at once who is away.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#close() : this.#open()));
    addEventListener("online", () => this.#open());
    addEventListener("offline", () => void this.#lose(TEXT.reconnecting));
  }

  /** @param {string} key */
  start(key) {
    this.#key = key;
    this.#open();
  }

  /** @param {BoardOptions} options */
  draw(options) {
    this.#options = options;
    this.#sendOptions();
  }

  /**
   * Gives the host's reason if it refuses. A stale action needs none: the page is about to show what happened instead.
   * @param {number} revision
   * @param {Action} action
   */
  act(revision, action) {
    // With its id, an action whose answer was lost can be sent again, and is done once.
    const body = { revision, action, id: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER) };
    this.#queue = this.#queue.then(async () => {
      let answer = await request("/api/act", this.#key, body);
      if (answer.status === 0) answer = await request("/api/act", this.#key, body);
      return answer.status === 409 ? "" : (answer.body.error ?? "");
    });
    return this.#queue;
  }

  /**
   * @param {number} revision
   * @param {string} move
   */
  async play(revision, move) {
    return (await request("/api/move", this.#key, { revision, move })).body.error ?? "";
  }

  #open() {
    this.#close();
    if (!this.#key) return;
    const socket = new WebSocket(`ws://${location.host}/api/push?language=${LANGUAGE}`, ["culica", this.#key]);
    socket.onopen = () => this.#sendOptions();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => void this.#lose(event.reason || TEXT.reconnecting);
    this.#socket = socket;
    this.#expectMessage();
  }

  #close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = null;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {{ view?: View, board?: Board }} message */
  #receive({ view, board }) {
    this.#expectMessage();
    this.#retryAfter = FIRST_RETRY;
    this.#listener.onOffline(null);
    if (view) this.#listener.onView(view);
    else if (board) this.#listener.onBoard(board);
    else this.#sendOptions();
  }

  #expectMessage() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#lose(TEXT.reconnecting), LONGEST_SILENCE);
  }

  #sendOptions() {
    if (this.#options && this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(this.#options));
  }

  /** @param {string} reason */
  async #lose(reason) {
    this.#close();
    if (!this.#key) return;
    this.#listener.onOffline(reason);
    // A socket does not tell why it was refused, but a request does.
    const { status } = await request("/api/view", this.#key);
    if (this.#socket || !this.#key) return;
    if (status === 401) {
      this.#key = "";
      this.#listener.onShutOut();
      return;
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => document.hidden || this.#open(), this.#retryAfter);
    this.#retryAfter = Math.min(this.#retryAfter * 2, SLOWEST_RETRY);
  }
}
