// Official ACBL blanks, which we may not ship: dropped on the page once, and then remembered.
import { MENUS } from "../menus.js";

/** @typedef {import("../shell.js").App} App */

const key = (/** @type {string} */ form) => `blank.${form}`;

/** Keeps the file if it is an official blank, and says whether it was. @param {App} app @param {Uint8Array} data */
export async function rememberBlank({ python, db, notify }, data) {
  if (!new TextDecoder().decode(data.subarray(0, 1024)).includes("%PDF")) return false;
  const { form, blank } = await python.call("pdf.recognise", { data }).catch(() => ({}));
  const print = MENUS.prints.find((one) => blank && form && one.form === form);
  if (!print) return false;
  await db.put("kv", data, key(form));
  notify(
    `That is a blank ${print.label}. It is remembered, and Print will fill it in when you choose that card.`,
  );
  return true;
}

/** @param {App} app @param {string | undefined} form @returns {Promise<Uint8Array | undefined>} */
export async function blankFor({ db }, form) {
  return form ? db.get("kv", key(form)) : undefined;
}

/** @param {App} app @param {string} form */
export function forgetBlank({ db }, form) {
  return db.delete("kv", key(form));
}
