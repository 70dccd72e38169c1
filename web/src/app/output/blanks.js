// Official ACBL blanks, which we may not ship: dropped on the page once, and then remembered.
import { LOOSE } from "../../store/database.js";
import { MENUS } from "../menus.js";

/** @typedef {import("../shell.js").App} App */

const key = (/** @type {string} */ form) => `blank.${form}`;
/** What the browser would not store. @type {Map<string, unknown>} */
const unstored = new Map();

/** @param {App} app @param {string} name @param {unknown} value */
async function keep({ store }, name, value) {
  unstored.delete(name);
  await store.keeper.db.set(LOOSE, name, value).catch(() => unstored.set(name, value));
}

/** @param {App} app @param {string} name @returns {Promise<any>} */
const kept = async ({ store }, name) =>
  unstored.has(name) ? unstored.get(name) : store.keeper.db.get(LOOSE, name);

/** Keeps the file if it is an official blank, and says whether it was. @param {App} app @param {Py.Args<"pdf.recognise">["data"]} data */
export async function rememberBlank(app, data) {
  const { python, notify } = app;
  if (!new TextDecoder().decode(data.subarray(0, 1024)).includes("%PDF")) return false;
  const { form, blank } = await python
    .call("pdf.recognise", { data })
    .catch(() => ({ form: null, blank: false }));
  const print = MENUS.prints.find((one) => blank && one.form === form);
  if (!form || !print) return false;
  await keep(app, key(form), data);
  await setForgotten(app, form, false);
  const how = unstored.has(key(form)) ? "Until this page is closed," : "It is remembered, and";
  notify(`That is a blank ${print.label}. ${how} Print will fill it in when you choose that card.`);
  return true;
}

/** @param {App} app @param {string | undefined} form @returns {Promise<Uint8Array | undefined>} */
export async function blankFor(app, form) {
  return form && !(await isForgotten(app, form)) ? kept(app, key(form)) : undefined;
}

/** @param {App} app @param {string} form @returns {Promise<boolean>} */
export const isForgotten = async (app, form) => Boolean(await kept(app, `${key(form)}.forgotten`));

/** A forgotten blank is only put by, so that it can be brought back. @param {App} app @param {string} form @param {boolean} forgotten */
export const setForgotten = (app, form, forgotten) =>
  keep(app, `${key(form)}.forgotten`, forgotten || undefined);
