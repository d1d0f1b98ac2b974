// A host on loopback, and phones that play on it by taps. With SCREENSHOTS set to a folder, each state is kept there.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

const CLI = process.env.CULICA_CLI ?? "culica-cli";
export const PORTRAIT = { width: 390, height: 750 };
export const SMALL = { width: 320, height: 560 };
export const LANDSCAPE = { width: 780, height: 360 };

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-proxy-server"],
  });
}

/** `culica-cli host`, on a game in a folder of its own. */
export class Host {
  #home = mkdtempSync(join(tmpdir(), "culica-"));
  #file = join(this.#home, "game.culica");
  /** @type {import("node:child_process").ChildProcess | null} */
  #process = null;
  /** @type {string[]} Each person's, then the watchers'. */
  links = [];

  /**
   * @param {string[]} source What `convert` makes the game from.
   * @param {object} fields Replace those of the game's file.
   */
  constructor(source, fields) {
    this.run("convert", source[0], this.#file, ...source.slice(1));
    writeFileSync(this.#file, JSON.stringify({ ...JSON.parse(readFileSync(this.#file, "utf8")), ...fields }));
  }

  /** @param {string[]} args */
  run(...args) {
    return execFileSync(CLI, args, { encoding: "utf8" });
  }

  /** @param {string[]} args */
  async start(...args) {
    const env = { ...process.env, CULICA_HOME: this.#home, CULICA_LOOPBACK_ONLY: "1" };
    const child = spawn(CLI, ["host", this.#file, ...args], { env, stdio: ["ignore", "pipe", "ignore"] });
    this.#process = child;
    this.links = [];
    for await (const line of createInterface(child.stdout)) {
      this.links.push(line.slice(line.indexOf("http://127.0.0.1:")));
      if (line.startsWith("watch ")) return;
    }
    assert.fail("the host printed no links");
  }

  async stop() {
    const child = this.#process;
    this.#process = null;
    if (child?.kill("SIGTERM")) await once(child, "exit");
  }

  /** @returns {{ status: string, moves: string[] }} */
  saved() {
    return JSON.parse(this.run("show", this.#file, "--json"));
  }

  async remove() {
    await this.stop();
    rmSync(this.#home, { recursive: true });
  }
}

/** One person's browser. */
export class Phone {
  /** @type {string[]} Script errors, and breaches of the content security policy. */
  errors = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && this.errors.push(message.text()));
  }

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {string} link
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  static async open(browser, link, options) {
    const deviceScaleFactor = process.env.SCREENSHOTS ? 2 : 1;
    const context = await browser.newContext({ locale: "en-GB", viewport: PORTRAIT, hasTouch: true, isMobile: true, deviceScaleFactor, ...options });
    context.setDefaultTimeout(60_000);
    const phone = new Phone(await context.newPage());
    await phone.page.goto(link);
    return phone;
  }

  async join() {
    await this.press("Join the game");
    await this.page.locator("#targets button").first().waitFor();
    return this;
  }

  /** @param {string} name */
  press(name) {
    return this.page.getByRole("button", { name, exact: true }).tap();
  }

  /** @param {string} name */
  async pressInMenu(name) {
    await this.press("More");
    await this.press(name);
  }

  /** @param {string | RegExp} text */
  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** @param {string} start How the square's name for a screen reader begins. */
  square(start) {
    return this.page.locator(`#targets [aria-label^="${start}"]:not([aria-hidden="true"])`);
  }

  /**
   * Picks a piece up, waits for its marks and for its face to come to the middle, and puts it down.
   * @param {string} from
   * @param {string} to
   */
  async move(from, to) {
    await this.page.locator("#game.my-turn").waitFor();
    await this.square(`${from},`).tap();
    await this.sees("Tap a marked square");
    await this.settled();
    await this.square(`${to},`).tap();
  }

  /** Waits until the board is drawn as the page last asked. */
  settled() {
    return this.page.locator('#targets[aria-busy="false"]').waitFor({ state: "attached" });
  }

  /** @param {number} revision */
  isPast(revision) {
    return this.page.waitForFunction((old) => Number(document.getElementById("game")?.dataset.revision) > old, revision);
  }

  /**
   * Checks what holds in every state: large and named targets, a page that fits, and no error.
   * @param {string} state
   */
  async check(state) {
    const faults = await this.page.evaluate(() => {
      const found = [];
      for (const button of document.querySelectorAll("button, input")) {
        const { width, height, right, bottom } = button.getBoundingClientRect();
        const name = button.getAttribute("aria-label") ?? button.textContent;
        if (width === 0) continue;
        if (!name || width < 44 || height < 44) found.push(`"${name}" is ${width} by ${height}`);
        if (!button.closest("#viewport") && (right > innerWidth + 1 || bottom > innerHeight + 1)) found.push(`"${name}" is out of sight`);
      }
      return found;
    });
    if (process.env.SCREENSHOTS) {
      await this.page.evaluate(() => Promise.all([...document.images].map((image) => image.decode().catch(() => {}))));
      await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${state}.png`), animations: "disabled" });
    }
    assert.deepEqual([...faults, ...this.errors], [], state);
  }
}
