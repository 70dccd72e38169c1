// Files in and out of the page.

/** A name that every system accepts, in the user's own letters. @param {string} title @param {string} ending */
export function fileName(title, ending) {
  // A slash that joins two words, as in 2/1, must still join them.
  const joined = title.replace(/([\p{L}\p{M}\p{N}♣♦♥♠])\/(?=[\p{L}\p{N}♣♦♥♠])/gu, "$1-");
  const safe = joined.replace(/[\p{Cc}\p{Cf}\s\\/:*?"<>|]+/gu, " ").replace(/^[ .]+/, "");
  const stem = [...safe]
    .slice(0, 60)
    .join("")
    .replace(/[ .]+$/, "");
  return `${stem || "card"}${ending}`;
}

/** @param {File} file */
export function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Whether the device has a share sheet that takes this. @param {ShareData} data */
export function canShare(data) {
  return Boolean(navigator.share) && (navigator.canShare?.(data) ?? !data.files);
}

/** Opens the share sheet. False if it would not open; closing it is no failure. @param {ShareData} data */
export async function share(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** False where the browser refuses the clipboard. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Asks for files, or a folder's. No types are named, since a tablet greys out those it does not know, such as .bbsa. */
export function pickFiles({ folder = false } = {}) {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    webkitdirectory: folder,
    hidden: true,
  });
  document.body.append(input);
  /** @type {Promise<File[]>} */
  const picked = new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
  });
  input.click();
  return picked;
}
