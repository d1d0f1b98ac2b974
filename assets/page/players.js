// The players' cards, and the clocks, which count down here between the host's views.

/** @import { Player, View } from "./types.js" */
import { byId, element, pegImage, setText } from "./dom.js";

/** Below this many milliseconds a clock shows tenths. */
const LOW_TIME = 10_000;

let clockTimer = 0;
let shown = "";

/** @param {View} view */
export function showPlayers(view) {
  const { players } = view.page;
  const list = byId("players");
  const state = JSON.stringify([players, view.seat, view.to_move, view.status]);
  if (state !== shown) {
    shown = state;
    list.dataset.count = String(players.length);
    list.replaceChildren(...players.map((player, index) => card(view, player, index + 1)));
  }
  showClocks(view, performance.now());
}

/** Without the host, this page no longer knows the time. */
export function stopClocks() {
  clearTimeout(clockTimer);
}

/**
 * @param {View} view
 * @param {Player} player
 * @param {number} seat
 */
function card(view, player, seat) {
  const item = element("li", "player");
  const isActive = view.status === "playing" ? view.to_move === seat : view.winners.includes(seat);
  item.classList.toggle("active", isActive);
  item.classList.toggle("away", player.is_away);
  if (isActive) item.setAttribute("aria-current", "true");

  const avatar = element("span", "avatar", player.picture ? "" : player.initial);
  avatar.setAttribute("aria-hidden", "true");
  if (player.picture) avatar.append(pegImage(player.picture));
  else avatar.style.backgroundColor = player.colour;

  const name = element("span", "name", player.name);
  name.dir = "auto";
  item.append(avatar, name, element("span", "note", player.note));

  if (player.pegs) item.append(labelled("pegs", player.pegs.text, player.pegs.label));
  if (player.points) item.append(labelled("points", `★ ${player.points.text}`, player.points.label));
  if (view.clocks) {
    const clock = element("span", "clock");
    clock.setAttribute("role", "timer");
    item.append(clock);
  }
  if (player.open_rack) {
    const rack = labelled("open-rack", "", player.open_rack.label);
    rack.append(...player.open_rack.pictures.map(pegImage));
    item.append(rack);
  }
  return item;
}

/**
 * @param {string} className
 * @param {string} text
 * @param {string} label What a screen reader says instead.
 */
function labelled(className, text, label) {
  const span = element("span", className, text);
  span.setAttribute("role", "img");
  span.setAttribute("aria-label", label);
  return span;
}

/**
 * @param {View} view
 * @param {number} receivedAt
 */
function showClocks(view, receivedAt) {
  stopClocks();
  for (const [index, clock] of byId("players").querySelectorAll("span.clock").entries()) {
    const isRunning = view.clock_running && view.to_move === index + 1;
    const left = Math.max(0, (view.clocks?.[index] ?? 0) - (isRunning ? performance.now() - receivedAt : 0));
    setText(/** @type {HTMLElement} */ (clock), reading(left));
    clock.classList.toggle("low", left < LOW_TIME);
    if (isRunning && left > 0) clockTimer = setTimeout(() => showClocks(view, receivedAt), (left % (left < LOW_TIME ? 100 : 1000)) + 1);
  }
}

/**
 * As in `1:05:00`, `8:41` or `0:09.5`.
 * @param {number} left Milliseconds.
 */
function reading(left) {
  const seconds = Math.floor(left / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  if (left < LOW_TIME) return `0:${twoDigits(seconds)}.${Math.floor(left / 100) % 10}`;
  if (minutes < 60) return `${minutes}:${twoDigits(seconds)}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}
