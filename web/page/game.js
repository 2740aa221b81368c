// What the game asks of its page. src/browser.rs is the other half.

const OPTIONS = { play: ["seed", "scenario", "explorers"], atlas: ["seed"] };
const MOST_BYTES = 8 << 20;

const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));

/**
 * `?seed=7` is `headwaters play --seed 7`, and `?atlas&seed=7` is `headwaters atlas --seed 7`.
 * @returns {string[]}
 */
export function commandLine() {
  const link = new URLSearchParams(location.search);
  const command = link.has("atlas") ? "atlas" : "play";
  const given = OPTIONS[command].filter((name) => link.has(name));
  if (!link.has(command) && given.length === 0) return ["headwaters"];
  return ["headwaters", command, ...given.map((name) => `--${name}=${link.get(name)}`)];
}

/**
 * @param {number} received
 * @param {number} total 0 where the server does not say
 */
export function showProgress(received, total) {
  if (total) bar.value = received / total;
  status.textContent = received === total ? "Starting" : `Loading: ${(received / 1e6).toFixed(1)} MB`;
}

/** @param {string} name */
export function showScreen(name) {
  document.body.dataset.screen = name;
  document.querySelector("canvas")?.focus();
  // Reloading must lead to Continue, and not begin the link's campaign again.
  if (name !== "atlas") history.replaceState(null, "", location.pathname);
}

/** @param {string} message */
export function showFailure(message) {
  console.error(message);
  // The first failure is the cause of any that follow.
  if (document.body.classList.contains("failed")) return;
  document.body.classList.add("failed");
  status.textContent = message;
  document.querySelector("a")?.removeAttribute("hidden");
}

/** @param {(name: string, bytes: Uint8Array) => void} take */
export function onDrop(take) {
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  addEventListener("drop", async (event) => {
    event.preventDefault();
    document.body.classList.remove("dragging");
    const files = [...(event.dataTransfer?.files ?? [])];
    const unfit = files.find((file) => !/\.(csv|toml|svg)$/i.test(file.name) || file.size > MOST_BYTES);
    if (unfit) return alert(`${unfit.name} is not a rules file: a .csv, .toml or .svg of at most 8 MiB.`);
    const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
    files.forEach((file, index) => take(file.name, new Uint8Array(contents[index])));
  });
}

/** A script that sets `transcript` before the game starts then finds in it what the game shows. */
export const isDriven = () => "transcript" in globalThis;

/** @type {(json: string) => void} */
export const tellDriver = (json) => void Object.assign(globalThis, { transcript: JSON.parse(json) });
