// What embed.js loads. It stores nothing: the open card lasts as long as the host's page.

import { createCardApi } from "../runtime/window-card.js";
import { BridgeCardElement, openCard } from "./element.js";

export const api = createCardApi({
  ready: Promise.resolve(),
  current: () => openCard.value,
  add([first]) {
    openCard.value = first;
  },
});

if (!customElements.get("bridge-card")) customElements.define("bridge-card", BridgeCardElement);
