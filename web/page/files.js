// Files in local storage, and downloads. src/save/local_storage.rs is the other half.
//
// An item is the time of writing, a space, and then a character for each byte.

/** As many as can be passed to one call. */
const BYTES_A_CALL = 8192;

/** @returns {number} */
export const now = () => Date.now();

/** @returns {string[]} */
export const paths = () => Object.keys(localStorage);

/** @type {(path: string) => number} */
export const writtenAt = (path) => parseInt(localStorage.getItem(path) ?? "");

/** @type {(path: string) => void} */
export const remove = (path) => localStorage.removeItem(path);

/**
 * @param {string} path
 * @returns {Uint8Array | undefined}
 */
export function read(path) {
  const item = localStorage.getItem(path);
  if (item === null) return undefined;
  const text = item.slice(item.indexOf(" ") + 1);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {boolean} whether there was room
 */
export function write(path, bytes) {
  let item = `${now()} `;
  for (let at = 0; at < bytes.length; at += BYTES_A_CALL) {
    item += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + BYTES_A_CALL));
  }
  try {
    localStorage.setItem(path, item);
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") return false;
    throw error;
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
