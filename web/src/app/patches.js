// Edits to JSON as lists of changed leaves.

/** @typedef {{keys: string[], value?: unknown}} Patch a patch without a value removes the key */

/** @param {unknown} value @returns {value is Record<string, any>} */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A card may use any key, `constructor` too. @param {unknown} node @param {string} key @returns {any} */
export function child(node, key) {
  return isObject(node) && Object.hasOwn(node, key) ? node[key] : undefined;
}

/**
 * The patches that turn `before` into `after`.
 * @param {unknown} before
 * @param {unknown} after
 * @param {string[]} [keys]
 * @returns {Patch[]}
 */
export function difference(before, after, keys = []) {
  if (before === after) return [];
  const grown = before === undefined && isObject(after) && Object.keys(after).length > 0;
  const gone = after === undefined && isObject(before) && Object.keys(before).length > 0;
  if (grown || gone || (isObject(before) && isObject(after))) {
    const names = new Set([...Object.keys(before ?? {}), ...Object.keys(after ?? {})]);
    return [...names].flatMap((key) => difference(child(before, key), child(after, key), [...keys, key]));
  }
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  return [after === undefined ? { keys } : { keys, value: after }];
}

/** @param {unknown} node @param {string[]} keys @param {unknown} value @returns {unknown} */
function withLeaf(node, [key, ...rest], value) {
  if (value === undefined && child(node, key) === undefined) return node;
  const inner = rest.length ? withLeaf(child(node, key), rest, value) : value;
  const copy = { ...(isObject(node) ? node : {}), [key]: inner };
  const emptied = value === undefined && isObject(inner) && Object.keys(inner).length === 0;
  if (inner === undefined || (emptied && key !== "card_data")) delete copy[key];
  return copy;
}

/**
 * A copy with the patches made; what they do not touch is shared.
 * @template T
 * @param {T} root
 * @param {Patch[]} patches
 * @returns {T}
 */
export function patched(root, patches) {
  return patches.reduce((node, { keys, value }) => /** @type {T} */ (withLeaf(node, keys, value)), root);
}

/** A short name for a JSON value, the same whatever the order of its keys. @param {unknown} value */
export function fingerprint(value) {
  const text = JSON.stringify(value, (_, node) =>
    isObject(node) ? Object.fromEntries(Object.entries(node).sort(([a], [b]) => (a < b ? -1 : 1))) : node,
  );
  // Two multiplicative hashes, since crypto.subtle is missing on plain-HTTP hosts.
  let [a, b] = [0x811c9dc5, 0x2545f491];
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul((b ^ (b >>> 15)) + text.charCodeAt(i), 0x5bd1e995);
  }
  return [text.length, a >>> 0, b >>> 0].map((part) => part.toString(36)).join("-");
}
