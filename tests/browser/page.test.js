// Whole games in a real browser at a phone's size. `.ci/browser` runs these.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { Host, LANDSCAPE, PORTRAIT, Phone, SMALL, launch } from "./support.js";

const LIMIT = { timeout: 600_000 };
/** The bag and the racks bound a round well below this. */
const MOST_TURNS = 200;

/** @type {import("playwright-core").Browser} */
let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** @param {string[]} names */
const people = (names) => names.map((name) => ({ name }));

/**
 * @param {import("node:test").TestContext} context
 * @param {Host} host
 */
async function serve(context, host) {
  context.after(async () => {
    await Promise.all(browser.contexts().map((opened) => opened.close()));
    await host.remove();
  });
  await host.start();
  return host;
}

/**
 * Stops the host and starts it again. Each page finds its way back by itself.
 * @param {Host} host
 * @param {Phone[]} phones
 */
async function restart(host, phones) {
  const { links } = host;
  await host.stop();
  await Promise.all(phones.map((phone) => phone.sees("cannot be reached")));
  await phones[0].check("offline");
  await host.start();
  assert.deepEqual(host.links, links);
  await Promise.all(phones.map((phone) => phone.page.locator("#game:not(.is-offline)").waitFor()));
}

/**
 * Lays pegs on marked slots, as long as any fits, and ends the turn. With none that fits, it draws.
 * @param {Phone} phone
 * @param {number} revision
 * @param {() => Promise<void>} afterPeg
 */
async function takeTurn(phone, revision, afterPeg) {
  const { page } = phone;
  const fitting = page.locator(`#game[data-revision="${revision}"] #rack button:not(.no-room)`);
  if ((await fitting.count()) === 0) {
    // The page would draw by itself in a moment, and may have done so.
    return page.getByRole("button", { name: /^(Draw|Pass)$/ }).tap({ timeout: 1500 }).catch(() => {});
  }
  while ((await fitting.count()) > 0) {
    const inHand = page.locator('#rack [aria-pressed="true"]:not(.no-room)');
    if ((await inHand.count()) === 0) await fitting.first().tap();
    await inHand.waitFor();
    const open = '#targets [aria-hidden="false"]';
    const finishing = page.locator(`${open}[aria-label*="finishes a row"]`);
    const starting = page.locator(`${open}:is([aria-label*="can start"], [aria-label*="can move"])`);
    const slot = ((await finishing.count()) > 0 ? finishing : starting).first();
    const rack = await page.locator("#rack").textContent();
    await slot.tap();
    await page.waitForFunction((old) => document.getElementById("rack")?.textContent !== old, rack);
    await afterPeg();
  }
  await phone.press("End turn");
}

test("four phones play a match of CuBar to its end", LIMIT, async (context) => {
  const fields = { seats: people(["Ada", "Bo", "Cai", "<b>Dee</b>"]), series: { rounds: 2, round: 1, points: [0, 0, 0, 0] } };
  const host = await serve(context, new Host(["cubar", "--players", "4", "--seed", "5"], fields));
  /** @type {import("playwright-core").BrowserContextOptions[]} */
  const looks = [{}, { colorScheme: "dark" }, { viewport: LANDSCAPE }, { viewport: SMALL }];
  const phones = [];
  for (const [index, look] of looks.entries()) {
    const phone = await Phone.open(browser, host.links[index], look);
    await phone.sees("You are invited");
    // Loading the link has spent nothing.
    await phone.page.reload();
    await phone.sees("You are invited");
    await phone.check(`invited-${index}`);
    phones.push(await phone.join());
    if (index === 0) await phone.check("cubar-first-here");
  }
  await phones[0].sees("<b>Dee</b>");

  let turns = 0;
  for (const round of [1, 2]) {
    for (; ; turns++) {
      assert.ok(turns < MOST_TURNS);
      const { revision, active, isOver } = await phones[0].page.locator("#game").evaluate((game) => ({
        revision: Number(game.dataset.revision),
        active: [...game.querySelectorAll(".player")].findIndex((card) => card.matches(".active")),
        isOver: game.matches(".over"),
      }));
      if (isOver) break;
      const mover = phones[(active + round - 1) % 4];
      await mover.isPast(revision - 1);
      await mover.settled();
      let pegs = 0;
      await takeTurn(mover, revision, async () => {
        pegs += 1;
        if (turns < 4 && pegs === 2) await mover.check(`cubar-placing-${turns}`);
        if (turns !== 0 || pegs !== 2) return;
        const rack = await mover.page.locator("#rack").textContent();
        await mover.page.reload();
        await mover.sees("make a row of three");
        await mover.settled();
        assert.equal(await mover.page.locator("#rack").textContent(), rack, "half a turn outlasts a reload");
      });
      await phones[0].isPast(revision);
      if (turns === 0) await restart(host, phones);
    }
    await Promise.all(phones.map((phone) => phone.page.locator("#game.over").waitFor()));
    for (const [index, phone] of phones.entries()) await phone.check(`cubar-round-${round}-over-${index}`);
    if (round === 1) {
      await phones[0].press("Next round");
      await phones[1].sees("Ada is ready");
      await phones[1].check("cubar-play-again");
      for (const phone of phones.slice(1)) await phone.press("Ready");
      await phones[0].page.locator("#game:not(.over)").waitFor();
    }
  }
  await phones[0].sees(/the match/);
  await host.stop();
  assert.match(host.saved().status, /^(out|blocked)$/);
});

test("two phones play a timed game of CuChess to mate", LIMIT, async (context) => {
  const fields = { seats: people(["Ada", "Bo"]), time_control: { base_ms: 1_800_000, increment_ms: 5000 } };
  const host = await serve(context, new Host(["cuchess"], fields));
  const white = await (await Phone.open(browser, host.links[0])).join();
  const black = await (await Phone.open(browser, host.links[1], { colorScheme: "dark" })).join();
  const watcher = await (await Phone.open(browser, host.links[2], { viewport: { width: 1100, height: 760 } })).join();
  await white.check("cuchess-start");

  await white.move("b1", "b5");
  await white.page.locator("#status.error").waitFor();
  await white.check("cuchess-illegal");
  await white.square("b3,").tap();
  await watcher.square("b3, white pawn").waitFor();
  const blackClock = watcher.page.getByRole("timer").nth(1);
  await blackClock.filter({ hasText: /^29:/ }).waitFor();

  await black.move("h6", "h4");
  await black.sees("Ada’s turn");
  await black.pressInMenu("Undo");
  await white.sees("Bo asks to take back the last move");
  await white.check("cuchess-undo-asked");
  await black.check("cuchess-undo-waiting");
  await white.press("Allow it");
  await black.move("c6", "c4");

  await white.sees("Your move");
  await white.press("Hint");
  await white.sees("Hint:");
  await white.settled();
  await white.check("cuchess-hint");
  await white.page.reload();
  await white.move("b3", "c4");
  await black.sees("Your move");
  await restart(host, [black, white, watcher]);

  await black.pressInMenu("Offer a draw");
  await white.sees("Bo offers a draw");
  await white.press("Decline");
  await black.sees("Ada declines the draw");
  await black.check("cuchess-declined");
  await black.pressInMenu("Resign");
  await black.check("cuchess-resign");
  await black.press("Play on");

  await black.press("Whole net");
  await black.check("cuchess-whole-net");
  await black.press("Close up of columns g, h and i");
  await black.settled();
  await black.move("h6", "h4");
  await white.move("c4", "c5");
  await black.move("h4", "h3");
  await white.move("c5", "c6");
  await black.move("k6", "k4");
  await white.move("c6", "t3");
  await white.sees("Your pawn becomes");
  await white.check("cuchess-promotion");
  await white.press("Queen");
  await watcher.square("t3, white queen").waitFor();
  await watcher.check("cuchess-watcher");

  await white.page.setViewportSize(LANDSCAPE);
  await white.press("More");
  await white.check("cuchess-menu");
  await white.press("Close");
  await white.check("cuchess-landscape");
  await white.page.setViewportSize(PORTRAIT);
  for (const [index, move] of "u2t3 y3b6 s1k5 b6d6 u1u2 d6g3 t3c6 g3h3 t1s1 h3h6".split(" ").entries()) {
    await (index % 2 === 0 ? black : white).move(move.slice(0, 2), move.slice(2));
  }
  await white.sees("You win!");
  await black.sees("Checkmate");
  await white.check("cuchess-won");
  await black.check("cuchess-lost");
  await host.stop();
  assert.equal(host.saved().status, "checkmate");
});

test("a used code, a lost network, many tabs and a new code", LIMIT, async (context) => {
  const host = await serve(context, new Host(["cubar", "--seed", "5"], {}));
  const phone = await (await Phone.open(browser, host.links[0])).join();
  const late = await Phone.open(browser, host.links[0]);
  await late.press("Join the game");
  await late.sees("This code has been used");
  await late.check("code-used");

  await phone.page.context().setOffline(true);
  await phone.sees("cannot be reached");
  await phone.page.context().setOffline(false);
  await phone.page.locator("#game:not(.is-offline)").waitFor();

  // More pages than a browser has connections for one host.
  const watcher = await (await Phone.open(browser, host.links[2])).join();
  await watcher.check("cubar-watcher");
  for (let count = 0; count < 6; count++) {
    const tab = await watcher.page.context().newPage();
    await tab.goto(host.links[2]);
    await tab.locator("#targets button").first().waitFor();
  }

  await phone.square("a2,").focus();
  await phone.page.keyboard.press("ArrowRight");
  assert.match((await phone.page.locator(":focus").getAttribute("aria-label")) ?? "", /^b2, empty/);

  await host.stop();
  await host.start("--new-code", "1");
  await phone.sees("This link no longer works");
  await phone.check("shut-out");
  await watcher.sees("a new code");
  await phone.page.goto(host.links[0]);
  await phone.join();
});

/** @param {string} id Of a message that is one line, with no arguments. */
function german(id) {
  const catalogue = readFileSync(new URL("../../assets/locales/de/culica.ftl", import.meta.url), "utf8");
  return new RegExp(`^${id} = (.+)$`, "m").exec(catalogue)?.[1].trim() ?? assert.fail(`German has no ${id}`);
}

test("a German phone and an English one share a table", LIMIT, async (context) => {
  const host = await serve(context, new Host(["cuchess"], { seats: people(["Ada", "Bo"]) }));
  const white = await Phone.open(browser, host.links[0], { locale: "de-AT", viewport: SMALL });
  const black = await (await Phone.open(browser, host.links[1], { locale: "en-GB" })).join();
  assert.equal(await white.page.locator("html").getAttribute("lang"), "de");
  await white.press(german("page-join"));
  await white.sees(german("page-your-move"));
  await black.sees("Ada’s turn");
  await white.settled();
  await white.check("german-start");
  await white.press(german("page-more"));
  await white.press(german("page-resign"));
  await white.sees(german("page-resign-effect"));
  await white.check("german-resign");
  await host.stop();
  await white.sees(german("page-reconnecting"));
  await black.sees("cannot be reached");
});
