// The stylesheets that screens import are built into one, which a linked card should not wait for.

/** @type {Promise<unknown> | undefined} */
let coming;

function download() {
  const { content } = /** @type {HTMLMetaElement} */ (document.querySelector('meta[name="later-styles"]'));
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: content });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      coming = undefined;
      reject(new Error(`${link.href} did not come`));
    };
    document.head.append(link);
  });
}

/** A screen that imports a stylesheet, once both have come. @template T @param {Promise<T>} screen */
export async function styled(screen) {
  coming ??= download();
  const [view] = await Promise.all([screen, coming]);
  return view;
}
