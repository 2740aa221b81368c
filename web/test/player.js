// Plays the game in a page with real clicks and keys, reading the transcript of what it shows.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {{text: string, area: number[], pressable: boolean}} Words
 * @typedef {{inputs: number, texts: Words[]}} Transcript
 */

const PATIENCE_MS = 120_000;

export class Player {
  /** @type {string[]} */
  errors = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => {
      if (line.type() === "error" || line.text().includes("ERROR")) this.errors.push(line.text());
    });
  }

  /** @param {import("playwright-core").Browser} browser */
  static async arrive(browser) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
    await context.addInitScript("globalThis.transcript = { inputs: 0, texts: [] }");
    // The transcript is written only while nothing moves.
    await context.addInitScript('localStorage["headwaters/settings.toml"] ??= "0 reduced_motion = true"');
    return new Player(await context.newPage());
  }

  /** @returns {Promise<Transcript>} */
  transcript() {
    return this.page.evaluate("transcript");
  }

  /**
   * @template T
   * @param {(transcript: Transcript) => T | undefined | false} find
   * @returns {Promise<T>}
   */
  async until(find) {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
      const transcript = await this.transcript();
      const found = find(transcript);
      assert.deepEqual(this.errors, []);
      if (found) return found;
      assert(Date.now() < deadline, `the page says: ${transcript.texts.map((it) => it.text).join(" | ")}`);
    }
  }

  /** @param {string | RegExp} text */
  sees(text) {
    return this.until(({ texts }) => texts.find((words) => words.text.match(text)));
  }

  /** @param {string} text */
  async click(text) {
    const control = await this.until(({ texts }) => texts.find((it) => it.pressable && it.text === text));
    const [left, top, right, bottom] = control.area;
    await this.page.mouse.move((left + right) / 2, (top + bottom) / 2);
    await this.#answered(() => this.page.mouse.down().then(() => this.page.mouse.up()));
  }

  /** @param {string} key */
  press(key) {
    return this.#answered(() => this.page.keyboard.press(key));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.page.dispatchEvent("canvas", "drop", { dataTransfer });
  }

  /** @returns {Promise<Buffer[]>} the files in the page's storage that are saves */
  async saves() {
    /** @type {[string, string][]} */
    const items = await this.page.evaluate("Object.entries(localStorage)");
    const saves = items.filter(([path]) => path.endsWith(".save"));
    return saves.map(([, item]) => Buffer.from(item.slice(item.indexOf(" ") + 1), "latin1"));
  }

  /** @param {() => Promise<void>} input */
  async #answered(input) {
    const before = (await this.transcript()).inputs;
    await input();
    await this.until(({ inputs }) => inputs > before);
  }
}
