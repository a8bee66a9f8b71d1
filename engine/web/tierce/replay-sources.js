// Reads the replays that come from outside: dropped on the page, chosen, or named in its address.

import { causeOf } from "./messages.js";
import { showRefusal, watch } from "./viewer.js";

/** The engine's `MAX_FILE_BYTES`. A larger file is refused before it takes any memory. */
const MOST_MEBIBYTES = 256;
const MOST_BYTES = MOST_MEBIBYTES * 2 ** 20;

/** Counts the requests, so that a slow one does not replace a later one. */
let latestRequest = 0;

/**
 * @param {string} name
 * @param {() => Promise<Uint8Array>} read
 */
export async function openReplay(name, read) {
  latestRequest += 1;
  const request = latestRequest;
  try {
    const bytes = await read();
    if (bytes.length === 0) {
      throw new Error("it is empty");
    }
    if (request === latestRequest) {
      watch(name, bytes);
    }
  } catch (error) {
    showRefusal(name, causeOf(error).replace(/\.$/, ""));
  }
}

/** @param {File} file */
export function openFile(file) {
  openReplay(file.name, async () => {
    checkSize(file.size);
    return new Uint8Array(await file.arrayBuffer());
  });
}

/** @param {number} bytes */
function checkSize(bytes) {
  if (bytes > MOST_BYTES) {
    throw new Error(`it is larger than a replay can be, which is ${MOST_MEBIBYTES} MiB`);
  }
}

/**
 * Opens the first file of any that are dropped. Left to itself, the browser would leave the game for it.
 * @param {() => void} onDrop
 */
export function acceptDrops(onDrop) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const item = [...(event.dataTransfer?.items ?? [])].find(({ kind }) => kind === "file");
    const file = item?.getAsFile();
    if (!item || !file) {
      return;
    }
    onDrop();
    if (item.webkitGetAsEntry()?.isDirectory) {
      showRefusal(file.name, "it is a folder");
    } else {
      openFile(file);
    }
  });
}

/** Opens what `?replay=` names, if anything. */
export function openLinkedReplay() {
  const link = new URLSearchParams(location.search).get("replay");
  if (link) {
    openReplay(link, () => download(link));
  }
}

/** @param {string} link */
async function download(link) {
  const address = new URL(link, location.href);
  if (address.protocol !== location.protocol || address.host !== location.host) {
    throw new Error("a link can name only a replay on the game's own site");
  }
  const transfer = new AbortController();
  try {
    // In this mode the browser follows no redirect to another site, and does not say why it failed.
    const response = await fetch(address, { mode: "same-origin", signal: transfer.signal }).catch(() => {
      throw new Error("the server did not answer, or it redirected to another site");
    });
    if (!response.ok) {
      throw new Error(`the server answered ${response.status}`);
    }
    checkSize(Number(response.headers.get("Content-Length")));
    return await readWithinLimit(response);
  } finally {
    transfer.abort();
  }
}

/**
 * A server need not say how much it will send.
 * @param {Response} response
 */
async function readWithinLimit(response) {
  const reader = response.body?.getReader();
  const pieces = [];
  let size = 0;
  for (;;) {
    const piece = (await reader?.read())?.value;
    if (piece === undefined) {
      return new Uint8Array(await new Blob(pieces).arrayBuffer());
    }
    size += piece.length;
    checkSize(size);
    pieces.push(piece);
  }
}
