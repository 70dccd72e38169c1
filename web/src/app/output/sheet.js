// Paints a page of the printed card (formats/pdf/strokes.py), a few milliseconds at a time.

const FAMILY = "Bridgecard Print";
const STROKES_AT_A_TIME = 120;

/** @type {Promise<void> | undefined} */
let fonts;

/** @param {import("../shell.js").Python} python */
export function loadPrintFonts(python) {
  fonts ??= (async () => {
    try {
      for (const [weight, file] of Object.entries(await python.call("preview.fonts", {}))) {
        document.fonts.add(await new FontFace(FAMILY, file, { weight }).load());
      }
    } catch (error) {
      fonts = undefined;
      throw error;
    }
  })();
  return fonts;
}

/** @param {CanvasRenderingContext2D} pen @param {Py.ShapeStroke | Py.TextStroke} stroke */
function paint(pen, stroke) {
  pen.fillStyle = pen.strokeStyle = stroke.colour;
  if ("text" in stroke) {
    // One font, scaled, is far quicker than a font for each size.
    const { x, y, size, upward } = stroke;
    const [across, up] = upward ? [0, size / 100] : [size / 100, 0];
    pen.font = `${stroke.bold ? "bold " : ""}100px "${FAMILY}"`;
    const whole = pen.getTransform();
    pen.transform(across, -up, up, across, x, y);
    pen.fillText(stroke.text, 0, 0);
    pen.setTransform(whole);
  } else if (stroke.weight === undefined) {
    pen.fill(new Path2D(stroke.path));
  } else {
    pen.lineWidth = stroke.weight;
    pen.stroke(new Path2D(stroke.path));
  }
}

/** @param {Py.PagePicture} sheet @param {number} pixels the canvas's width @param {() => boolean} wanted painting stops once it is false */
export async function paintSheet({ width, height, strokes }, pixels, wanted) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: pixels, height: Math.round((pixels * height) / width) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.scale(pixels / width, pixels / width);
  pen.fontKerning = "none";
  for (let start = 0; start < strokes.length && wanted(); start += STROKES_AT_A_TIME) {
    for (const stroke of strokes.slice(start, start + STROKES_AT_A_TIME)) paint(pen, stroke);
    // Reading a pixel has the work done now; the browser would otherwise save it all for one frame.
    pen.getImageData(0, 0, 1, 1);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return stillOf(canvas);
}

/** A canvas that can be drawn on is copied whole each time the page is painted; a still one is not. @param {HTMLCanvasElement} canvas */
async function stillOf(canvas) {
  const still = document.createElement("canvas");
  Object.assign(still, { width: canvas.width, height: canvas.height });
  const holder = still.getContext("bitmaprenderer");
  if (!holder) return canvas;
  holder.transferFromImageBitmap(await createImageBitmap(canvas));
  return still;
}
