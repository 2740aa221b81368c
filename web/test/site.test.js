// Drives the built site in headless Chromium, and holds it against the native program.
//
// CHROMIUM and HEADWATERS name the two programs. Screenshots go to SCREENSHOTS, if that is set.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { Player } from "./player.js";
import { serve } from "./serve.js";

const { CHROMIUM, HEADWATERS = "headwaters", SCREENSHOTS } = process.env;
const ONLY_DENSE = "d2,any\n1 to 2,Dense\n";

const site = await serve();
const scratch = mkdtempSync(join(tmpdir(), "headwaters-"));
const browser = await chromium.launch({
  executablePath: CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});

after(async () => {
  await browser.close();
  site.close();
  rmSync(scratch, { recursive: true });
});

/** @type {(...args: string[]) => string} */
const native = (...args) => execFileSync(HEADWATERS, args, { encoding: "utf8", cwd: scratch });

/**
 * @param {string} link
 * @param {import("node:test").TestContext} context
 */
async function visit(link, context) {
  const player = await Player.arrive(browser);
  context.after(async () => {
    if (SCREENSHOTS) await player.page.screenshot({ path: join(SCREENSHOTS, `${context.name}.png`) });
    await player.page.context().close();
  });
  await player.page.goto(site.address + link);
  return player;
}

/**
 * Moves by these keys, and takes the first way out of whatever comes up.
 * @param {Player} player
 * @param {string} keys
 */
async function march(player, keys) {
  for (const key of keys) {
    await player.press(key);
    for (const answer of ["1", "Enter", "Enter"]) {
      const { texts } = await player.transcript();
      if (!texts.some((words) => words.pressable && words.text === "Hunt")) await player.press(answer);
    }
  }
}

/** @param {Player} player */
async function replayNatively(player) {
  const saves = await player.saves();
  assert.equal(saves.length, 1);
  writeFileSync(join(scratch, "browser.save"), saves[0]);
  const report = native("replay", "browser.save");
  return { week: Number(report.match(/week (\d+)/)?.[1]), commands: Number(report.match(/commands: (\d+)/)?.[1]) };
}

test("a campaign outlasts a reload, and has the native build's map", async (context) => {
  const player = await visit("?seed=7&scenario=continent&explorers=human,river", context);
  await player.sees(/sponsor/i);
  await player.press("1");
  await player.click("Set out");
  await march(player, "sswwdd");
  const before = await replayNatively(player);
  assert(before.week > 2);

  await player.page.reload();
  await player.click("Continue");
  await player.sees("of food");
  await march(player, "r");
  // The save now holds a snapshot that the browser took, which `replay` must reach from the seed.
  const after = await replayNatively(player);
  assert(after.commands > before.commands);
  context.diagnostic(`${after.commands} commands, to week ${after.week}`);
});

test("the atlas takes a seed and a dropped table, and its map downloads", async (context) => {
  const player = await visit("?atlas&seed=upper%20nile", context);
  for (let hex = 0; hex < 3; hex++) await player.click("Step");
  await player.drop("vegetation.csv", "d2,any\n1,Dense\n");
  await player.sees("last good rules");
  await player.drop("Vegetation.csv", ONLY_DENSE);
  await player.sees("new rules are in force");

  await player.click("Save");
  const download = player.page.waitForEvent("download");
  await player.click("Download");
  await (await download).saveAs(join(scratch, "atlas.json"));
  /** @type {{seed: string, hexes: {vegetation: string}[]}} */
  const map = JSON.parse(readFileSync(join(scratch, "atlas.json"), "utf8"));
  assert.equal(map.seed, "upper nile");
  assert(map.hexes.length === 4 && map.hexes.slice(1).every((hex) => hex.vegetation === "dense"));
  native("generate", "--from", "atlas.json", "--radius", "3", "-o", "atlas.csv");
});

test("a dropped table applies over the mods that are switched on", async (context) => {
  const player = await visit("", context);
  await player.click("Mods");
  await player.click("Switch on");
  await player.press("Escape");
  await player.sees("with Broadlands");
  await player.drop("water.csv", "d2,any\n1 to 2,Dry\n");
  await player.sees("with 2 mods");
});

test("a link that cannot be played says why", async (context) => {
  const { page } = await visit("?scenario=moon", context);
  await page.getByText("there is no scenario `moon`").waitFor();
});
