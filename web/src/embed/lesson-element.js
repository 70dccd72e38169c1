// <bridge-lesson src="link">: the site's own lesson page, in a frame. A lesson needs the table and the store.

import { FRAME_ALLOWS, FRAME_HEIGHT, FRAME_NAME } from "./framed.js";
import { showTrouble } from "./trouble.js";

const LINK = /(?:^|#|%23)lesson(?:=|%3D)(.*)/is;

const sheet = new CSSStyleSheet();
sheet.replaceSync(`:host { display: block; height: ${FRAME_HEIGHT} }
  :host([hidden]) { display: none }
  iframe { display: block; box-sizing: border-box; width: 100%; height: 100%; border: 1px solid #8a8576; border-radius: 10px }`);

/** @param {string} site the address of its page @returns {new () => BridgeCard.LessonElement} */
export const lessonElement = (site) =>
  class extends HTMLElement {
    static observedAttributes = ["src"];

    #root = this.attachShadow({ mode: "open" });

    get src() {
      return this.getAttribute("src") ?? "";
    }

    set src(value) {
      this.setAttribute("src", value);
    }

    attributeChangedCallback() {
      const lesson = this.src.match(LINK)?.[1].replace(/\s/g, "");
      this.#root.adoptedStyleSheets = lesson ? [sheet] : [];
      if (!lesson) return showTrouble(this, this.#root, new Error("Its src is not a lesson's link."));
      // Only what the link holds is used, wherever it points. One far down the page waits until it is near.
      const frame = Object.assign(document.createElement("iframe"), {
        name: FRAME_NAME,
        title: this.title || "Bridge lesson",
        loading: "lazy",
        allow: FRAME_ALLOWS,
        src: `${site}#lesson=${lesson}`,
      });
      this.#root.replaceChildren(frame);
    }
  };
