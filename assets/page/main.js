// Joins the game, and passes the host's views to the page's parts and their taps to the host.

/** @import { Action, View } from "./types.js" */
import { BoardView } from "./board.js";
import { Connection, request } from "./connection.js";
import { byId, recall, remember, setText } from "./dom.js";
import { Panel } from "./panel.js";
import { showPlayers, stopClocks } from "./players.js";
import { TEXT } from "./text.js";

/** Time to read why, before a draw or a pass that is the only legal turn. */
const BEFORE_FORCED_TURN = 1200;

/** It stays in the address, so that each tab of one browser returns to its own seat. */
const invitation = location.hash.slice(1) || recall("invitation");
/** @type {View | null} */
let view = null;
let forcedTimer = 0;

const panel = new Panel(act, play);
const connection = new Connection({ onView, onBoard: (drawing) => board.draw(drawing), onOffline, onShutOut });
const board = new BoardView(tap, (options) => connection.draw(options));

/** @param {Action} action */
function act(action) {
  if (view) void connection.act(view.revision, action).then(report);
}

/** @param {string} move */
function play(move) {
  if (view) void connection.play(view.revision, move).then(report);
}

/** @param {string} square */
function tap(square) {
  if (view?.page.is_my_turn) act({ tap: square });
}

/** @param {string} refusal */
function report(refusal) {
  if (refusal) panel.tell(refusal);
}

/** @param {View} next */
function onView(next) {
  const isMyTurnNow = next.page.is_my_turn && view?.page.is_my_turn === false;
  view = next;
  byId("gate").hidden = true;
  byId("game").hidden = false;
  byId("game").dataset.revision = String(next.revision);
  document.title = next.page.title;
  showPlayers(next);
  panel.show(next);
  board.follow(next);
  if (isMyTurnNow && "vibrate" in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(60);
  clearTimeout(forcedTimer);
  if (next.page.is_forced && !next.page.question) forcedTimer = setTimeout(() => act("draw-or-pass"), BEFORE_FORCED_TURN);
}

/** @param {string | null} reason */
function onOffline(reason) {
  panel.showOffline(reason);
  if (!reason) return;
  stopClocks();
  if (!view) showGate(TEXT.finding, reason, false);
}

function onShutOut() {
  const wasWatching = view?.seat === null;
  view = null;
  if (wasWatching) void join();
  else showGate(TEXT.shut_out_title, TEXT.shut_out, true);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {boolean} mayJoin
 */
function showGate(title, text, mayJoin) {
  /** @type {HTMLDialogElement} */ (byId("menu")).close();
  byId("game").hidden = true;
  byId("gate").hidden = false;
  byId("join").hidden = !mayJoin;
  setText(byId("join"), title === "Culica" ? TEXT.join : TEXT.try_again);
  setText(byId("gate-title"), title);
  setText(byId("gate-text"), text);
  document.title = "Culica";
}

async function join() {
  showGate("Culica", TEXT.joining, false);
  const { body } = await request("/api/join", null, { invitation });
  // Another tab may have spent the invitation meanwhile.
  const key = body.key ?? recall(`key ${invitation}`);
  if (!key || !invitation) return showGate(TEXT.not_joined, body.error ?? "", true);
  remember("invitation", invitation);
  remember(`key ${invitation}`, key);
  connection.start(key);
}

byId("join").onclick = join;
addEventListener("hashchange", () => location.reload());

const knownKey = recall(`key ${invitation}`);
if (knownKey) {
  connection.start(knownKey);
} else if (invitation) {
  // Only a person's tap spends the invitation: a link's preview may run this script too.
  showGate("Culica", TEXT.invited, true);
} else {
  showGate("Culica", TEXT.scan, false);
}
