// "Practise this", beside each convention on the open card.
import { html, nothing } from "lit";
import { tabMemory } from "../app/preferences.js";

// Leads and signals have no practice deals.
const BIDDING = /^(bidding_conventions|competitive_bidding|bridgecard\.example)\//;

/** @type {import("../editor/additions.js").Addition} */
export const PRACTISE_THIS = {
  besideConvention: ({ id, name }) =>
    BIDDING.test(id)
      ? html`<a class="button quiet" href="#practice=${id}" @click=${() => tabMemory.set("practice.card", null)}>
          Practise this<span class="visually-hidden">: ${name}</span>
        </a>`
      : nothing,
};
