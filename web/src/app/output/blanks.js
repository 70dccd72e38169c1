// Official ACBL blanks, which we may not ship: dropped on the page once, and then remembered.
import { LOOSE } from "../../store/database.js";
import { MENUS } from "../menus.js";

/** @typedef {import("../shell.js").App} App */

const key = (/** @type {string} */ form) => `blank.${form}`;
/** Those that the browser would not store. @type {Map<string, Uint8Array>} */
const unstored = new Map();

/** Keeps the file if it is an official blank, and says whether it was. @param {App} app @param {Uint8Array} data */
export async function rememberBlank({ python, store, notify }, data) {
  if (!new TextDecoder().decode(data.subarray(0, 1024)).includes("%PDF")) return false;
  const { form, blank } = await python.call("pdf.recognise", { data }).catch(() => ({}));
  const print = MENUS.prints.find((one) => blank && form && one.form === form);
  if (!print) return false;
  unstored.delete(form);
  await store.keeper.db.set(LOOSE, key(form), data).catch(() => unstored.set(form, data));
  const kept = unstored.has(form) ? "Until this page is closed," : "It is remembered, and";
  notify(`That is a blank ${print.label}. ${kept} Print will fill it in when you choose that card.`);
  return true;
}

/** @param {App} app @param {string | undefined} form @returns {Promise<Uint8Array | undefined>} */
export async function blankFor({ store }, form) {
  return form ? (unstored.get(form) ?? store.keeper.db.get(LOOSE, key(form))) : undefined;
}

/** @param {App} app @param {string} form */
export async function forgetBlank({ store }, form) {
  if (!unstored.delete(form)) await store.keeper.db.set(LOOSE, key(form), undefined);
}
