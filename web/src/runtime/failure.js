/** The result of a call to window.card that could not be made. @param {unknown} error @returns {BridgeCard.Result} */
export function failure(error) {
  const message = error instanceof Error ? error.message : String(error);
  return { ok: false, from: null, name: null, diagnostics: [{ severity: "error", message }] };
}
