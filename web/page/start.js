// Fetches the game behind a loading bar, and starts it.

import { showFailure, showProgress } from "./game.js";
import start from "./headwaters.js";

/**
 * It is unpacked here, so that any host serves it compressed.
 * @returns {Promise<Response>}
 */
async function fetchGame() {
  const response = await fetch("headwaters.wasm.gzip");
  if (!response.ok || !response.body) {
    throw new Error(`The game could not be fetched: the server answered ${response.status}.`);
  }
  const total = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, controller) {
      received += chunk.length;
      showProgress(received, total);
      controller.enqueue(chunk);
    },
  });
  const code = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(code, { headers: { "Content-Type": "application/wasm" } });
}

try {
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("Headwaters needs WebGL2, which this browser lacks or has switched off.");
  }
  await start({ module_or_path: fetchGame() });
} catch (error) {
  showFailure(error instanceof Error ? error.message : String(error));
}
