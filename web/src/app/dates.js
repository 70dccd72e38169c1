// A stored time, as the visitor's own language writes it.

/** The formatter is made when first used, so the page does not wait for it at the start. @param {Intl.DateTimeFormatOptions} style */
function writer(style) {
  /** @type {Intl.DateTimeFormat | undefined} */
  let format;
  return (/** @type {string} */ time) => {
    format ??= new Intl.DateTimeFormat(undefined, style);
    return format.format(new Date(time));
  };
}

export const day = writer({ dateStyle: "medium" });
/** The day, and the time to the minute. */
export const when = writer({ dateStyle: "medium", timeStyle: "short" });
