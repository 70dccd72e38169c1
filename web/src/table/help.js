// The instructions, and a first guide to the game.
import { html } from "lit";
import { openDialog } from "../app/dialog.js";
import { words } from "./pieces.js";

const INSTRUCTIONS = {
  "Who sits where": [
    "You are South. North, your partner, bids and defends by the open convention card. East and West play whichever card you choose under Options. No robot can see a hidden card.",
  ],
  Bidding: [
    "Tap a call in the bidding box to read what it would mean; on a phone, tap its number and then its suit. Tap it again, or Confirm, to make it. Tap any call already made to have it explained; an alerted call has a “!”, and an announcement stands under its call.",
  ],
  Playing: [
    "Tap a card to play it. When your side declares, you play North's cards as well as your own. A finished trick stays for a moment: tap the table to clear it sooner.",
    "Hint suggests a call or a card, knowing only what you can see. Undo takes back your last move. Claim ends the play early, if the tricks are really there; it warns you before you give any away.",
  ],
  "After the deal": [
    "The score goes on the sheet only when you add it. You can first bid or play the deal again, or review it to see where a call left the card or a trick slipped away.",
    "The deal in progress, the score sheet and your saved deals are kept in this browser. History, under Partnership, keeps every deal that you add to the sheet.",
  ],
};

const KEYS = [
  ["4S, 1N, then Enter", "Bid 4♠, 1NT. The suits are C, D, H and S."],
  ["P, D or R, then Enter", "Pass, double or redouble."],
  ["QH, TS, then Enter", "Play the ♥Q, the ♠10."],
  ["Enter", "Play the only legal card, or take the hint."],
  ["Delete", "Rub out what you typed."],
  ["Escape", "Rub it out; with nothing typed, open the menu."],
  ["Space", "Clear the finished trick."],
  ["? and U", "Hint and undo."],
  ["1 to 9", "Choose from the menu, or after a deal."],
  ["Tab and the arrows", "Move among the cards and calls. In a review, step back and forward."],
  ["N, E, S, W", "When constructing a deal, choose the hand. Enter places a card; Delete takes it back."],
];

const GUIDE = {
  "The idea": [
    "Four players sit as two partnerships, North–South against East–West, with thirteen cards each. First comes an auction, to settle how many tricks one side must win. Then the cards are played to see if it can.",
  ],
  Tricks: [
    "A trick is one card from each player, clockwise. You must follow the suit that was led if you can; if not, play anything. The highest trump wins, or else the highest card of the suit led. Aces are high. The winner leads next.",
  ],
  "The auction": [
    "The dealer calls first. A bid promises six tricks plus its number: 4♥ means ten tricks with hearts as trumps, and 3NT nine with no trumps. Each bid must be higher than the last, by number or else in the order ♣, ♦, ♥, ♠, NT.",
    "You may always pass. You may double an opponent's bid, and they may redouble; both raise the stakes. Three passes in a row end the auction, and the last bid is the contract.",
  ],
  "What to bid": [
    "Count 4 points for an ace, 3 for a king, 2 for a queen and 1 for a jack. Open with about 12, and answer partner's opening with about 6. Look for a suit in which you have eight cards between you. About 25 points together are enough for game, and 33 for a slam.",
  ],
  "The play": [
    "Of the side that won the auction, whoever first named the contract's suit, or notrump, is declarer. The player on declarer's left leads. Then declarer's partner, the dummy, lays the cards face up, and declarer plays both hands.",
  ],
  "Scoring a rubber": [
    "Tricks bid and made go below the line: 20 each in ♣ or ♦, 30 in ♥ or ♠, and in notrump 40 for the first and 30 for the rest. Doubling doubles these. A hundred below the line is a game, in one deal or several; both sides then start again from nothing. So 3NT, 4♥, 4♠, 5♣ and 5♦ are games by themselves.",
    "A side with a game is vulnerable, and its penalties and bonuses are larger. Two games win the rubber. Everything else goes above the line:",
  ],
};

const BONUSES = [
  ["Overtrick", "as a trick bid", "as a trick bid"],
  ["Overtrick, doubled", "100", "200"],
  ["Undertrick", "50", "100"],
  ["Undertricks, doubled", "100, 200, 200, then 300 each", "200, then 300 each"],
  ["Making a doubled contract", "50", "50"],
  ["Small slam: twelve tricks bid and made", "500", "750"],
  ["Grand slam: all thirteen", "1,000", "1,500"],
];

/** @param {Record<string, string[]>} parts */
const sections = (parts) =>
  Object.entries(parts).map(
    ([heading, paragraphs]) =>
      html`<h3>${heading}</h3>${paragraphs.map((text) => html`<p>${words(text)}</p>`)}`,
  );

/** @param {string[]} headings @param {string[][]} rows */
const table = (headings, rows) =>
  html`<table class="help-table">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(([first, ...rest]) => html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${words(cell)}</td>`)}</tr>`)}
    </tbody>
  </table>`;

export function openInstructions() {
  return openDialog(
    "Instructions",
    () => html`${sections(INSTRUCTIONS)}<h3>By keyboard</h3>${table(["Keys", "What they do"], KEYS)}`,
  );
}

export function openGuide() {
  return openDialog(
    "Bridge for beginners",
    () =>
      html`${sections(GUIDE)}${table(["For", "Not vulnerable", "Vulnerable"], BONUSES)}
        <p>
          Redoubled, each doubled figure is doubled again. The rubber is worth 700 if won by two games to none, and 500 by two to
          one. One hand with four of the five top trumps scores 100 for honours; all five, or all four aces in notrump, score 150.
        </p>
        <h3>Duplicate</h3>
        <p>
          Each deal stands alone: a game earns 300, or 500 vulnerable, and a part-score 50. Here your result is compared with par,
          the result of perfect bidding and play on both sides, and the difference is turned into IMPs.
        </p>
        <p>
          Most clubs score by matchpoints instead. Your score is set beside those of the other tables that had the same cards: you
          get 2 for each that you beat, by however little, and 1 for each tie. So an overtrick matters, and 50% is average.
        </p>
        <p class="callout">Now try the sample deals in the menu, and use Hint as often as you like.</p>`,
  );
}
