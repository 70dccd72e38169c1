// Failures in a player's words. What only a programmer can use is kept apart, as the error's cause.

/** A browser remembers a failed import, so only a fresh page is sure to try it again. */
export const RELOAD = "reload this page";

/** @param {unknown} error */
const wordsOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} message @param {unknown} cause also goes to the console */
export function explained(message, cause) {
  console.warn(`bridgecard: ${wordsOf(cause)}`);
  return new Error(message, { cause });
}

/**
 * @param {string} what as the start of a sentence, such as "The robots"
 * @param {unknown} cause
 * @param {string} [then] what she should do once the connection is back
 */
export function notDownloaded(what, cause, then = "try again") {
  const advice = navigator.onLine
    ? `. Check your internet connection, then ${then}. If the connection is good, try later.`
    : `, because this device is offline. Connect to the internet, then ${then}.`;
  return explained(`${what} could not be downloaded${advice}`, cause);
}

/**
 * A download, or an import, that fails in a player's words.
 * @template T @param {string} what @param {Promise<T>} coming @param {string} [then]
 */
export const downloaded = (what, coming, then) =>
  coming.catch((cause) => {
    throw notDownloaded(what, cause, then);
  });

/** The response to a request for a file, if the file is there. @param {string | URL} url */
export async function fetchFile(url) {
  const response = await fetch(url).catch(() => {
    throw new Error(`${url}: no connection, or it is on another origin that does not allow CORS`);
  });
  if (!response.ok) throw new Error(`${url}: the server answered ${response.status}`, { cause: response });
  return response;
}

/** @param {unknown} error @returns {string | undefined} */
export const causeOf = (error) => (error instanceof Error && error.cause ? wordsOf(error.cause) : undefined);

/** The result of a call to window.card that could not be made. @param {unknown} error @returns {BridgeCard.Result} */
export function failure(error) {
  const hint = causeOf(error);
  const diagnostic = { message: wordsOf(error), ...(hint && { hint }) };
  return { ok: false, from: null, name: null, diagnostics: [{ severity: "error", ...diagnostic }] };
}
