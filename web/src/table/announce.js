// The table in words, for a screen reader.
import { callName, cardName, SEAT_NAMES, spoken } from "../bridge/names.js";

/** @param {string[]} cards */
const listed = (cards) => cards.map(cardName).join(", ");

/** What has happened since `before`, and what the player should do. @param {Py.TableView} view @param {Py.TableView | null} before */
export function announcement(view, before) {
  const said = before
    ? moves(view, before)
    : view.isEnding
      ? [view.result]
      : [view.contract ?? `${SEAT_NAMES[view.dealer]} deals`, view.vulWords];
  if (!before && view.partScore) said.push(view.partScore);
  if (view.stage === "over") said.push(view.result);
  else {
    for (const [seat, cards] of Object.entries(view.hands)) {
      const whose = seat === view.dummy ? `Dummy, ${SEAT_NAMES[seat]},` : SEAT_NAMES[seat];
      if (!before?.hands[seat]) said.push(`${whose} holds: ${listed(cards)}`);
    }
    if (view.yours)
      said.push(view.play ? `Your turn to play from ${SEAT_NAMES[view.turn ?? "S"]}` : "Your call");
    if (view.play && view.legal.length === 1) said.push(`Only the ${cardName(view.legal[0])} can be played`);
  }
  return spoken(`${said.join(". ")}.`);
}

/** @param {Py.TableView} view @param {Py.TableView} before */
function moves({ calls, contract, play }, before) {
  const said = calls
    .slice(before.calls.length)
    .map(
      ({ seat, call, alert, announcement, text }) =>
        `${SEAT_NAMES[seat]}: ${callName(call)}${alert ? `, alert: ${text}` : announcement ? `, announced: ${announcement}` : ""}`,
    );
  if (play && !before.play) said.push(`The contract is ${contract}`, play.goal);
  if (play && before.play && play.played > before.play.played) {
    const { plays, winner } = play.trick.plays.length || !play.last ? play.trick : play.last;
    said.push(...plays.slice(-1).map(({ seat, card }) => `${SEAT_NAMES[seat]}: ${cardName(card)}`));
    if (winner)
      said.push(`${SEAT_NAMES[winner]} wins the trick. We have ${play.won[0]}, they have ${play.won[1]}`);
  }
  return said;
}
