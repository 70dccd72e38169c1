// From what an element or a #view= address is given, to the card that it shows.
// A clean link or export of today's schema is only unwrapped, so a page of such cards never starts Python.
// All else, and every complaint, is Python's to work out.

import { PLAIN_BYTES, plainCard, textOf } from "../links/plain.js";
import { cardInLink } from "../links/read.js";
import { explained, fetchFile, notDownloaded, RELOAD } from "../runtime/failure.js";
import { python } from "../runtime/python.js";
import { sendable } from "../runtime/window-card.js";

const LINK = /^\s*v\d+\.[\w-]{12,}(&\S*)?\s*$|#.*(import|view)(=|%3D)/is;

/** @param {unknown} input */
async function unwrap(input) {
  if (typeof input === "string") return cardInLink(input);
  return input instanceof ArrayBuffer && input.byteLength <= PLAIN_BYTES
    ? plainCard(JSON.parse(textOf(input)))
    : null;
}

/** A copy of the card, if the input is plainly one. @param {unknown} input */
export function cardAtOnce(input) {
  try {
    const card = plainCard(input);
    return card && /** @type {BridgeCard.CardRecord} */ (JSON.parse(JSON.stringify(card)));
  } catch {
    return null;
  }
}

/** The card in anything that window.card reads. @param {unknown} given @returns {Promise<BridgeCard.CardRecord>} */
export async function readCard(given) {
  const input = await sendable(given);
  const plain = await unwrap(input).catch(() => null);
  if (plain) return plain;
  python.start();
  const { cards, diagnostics } = await python.call("convert.read", { input });
  if (!cards.length) throw new Error([diagnostics[0].message, diagnostics[0].hint].join(" ").trim());
  return cards[0];
}

/** A link holds its card, so it is never fetched. @param {string} src a link, or the address of a file */
export async function cardAt(src) {
  if (LINK.test(src)) return readCard(src.trim());
  const file = fetchFile(src).then((response) => response.blob());
  const blob = await file.catch((error) => {
    const missing = [404, 410].includes(error.cause?.status);
    throw missing
      ? explained("Its file is not on the website. Please tell whoever looks after this page.", error)
      : notDownloaded("It", error, RELOAD);
  });
  return readCard(blob);
}
