// An edit as a player makes it: what else changes, so that the card still says one thing.
import { byName, namedIn } from "./lines.js";
import {
  answerOf,
  holding,
  holds,
  isPossible,
  isText,
  isUnticked,
  keeps,
  overruled,
  TABLES,
  TOPICS,
} from "./relations.js";
import { answerTo, apply, cleared, following, setting } from "./settling.js";

/** @typedef {import("./relations.js").Answer} Answer */
/** @typedef {import("./relations.js").Changes} Changes */
/** @typedef {import("./relations.js").Fact} Fact */
/** @typedef {import("./relations.js").Topic} Topic */
/** @typedef {import("./relations.js").Value} Value */
/** @typedef {import("./relations.js").Values} Values */
/** @typedef {import("./settling.js").Change} Change */

const LOW_END = Object.fromEntries(Object.entries(TABLES.ranges).map(([low, high]) => [high, low]));

/** Each path is decided once, by the player or by the first topic to reach it, so the ripples end. */
export class Edit {
  /** What would replace the player's own words. @type {Changes} */
  proposed = new Map();
  /** What follows from the edit. @type {Changes} */
  changes = new Map();

  #values;
  #decided;
  #chosen;
  #waiting;
  #unsetting;
  #isOurs;
  #stated;
  #rangesEdited;

  /** @param {Values} stated @param {Values} meaning before the edit @param {Changes} edit @param {(path: string, value: Value) => boolean} isOurs */
  constructor(stated, meaning, edit, isOurs) {
    this.#values = new Map([
      ...[...meaning].filter(([path]) => !isText(path)),
      ...[...stated].filter(([path]) => isText(path)),
    ]);
    apply(edit, this.#values);
    this.#isOurs = isOurs;
    this.#stated = stated;
    this.#rangesEdited = Object.entries(TABLES.ranges)
      .filter((ends) => ends.some((end) => edit.has(end)))
      .flat();
    this.#unsetting = [...edit.values()].every((value) => value === null);
    this.#decided = new Set(edit.keys());
    this.#chosen = new Set([...edit.keys()].filter((path) => !isText(path)));
    this.#waiting = new Set(TOPICS.filter(({ paths }) => paths.some((path) => this.#chosen.has(path))));

    const visited = new Set();
    while (this.#waiting.size) {
      const topic = /** @type {Topic} */ (TOPICS.find((each) => this.#waiting.has(each)));
      visited.add(topic);
      this.#settle(topic);
      this.#waiting.delete(topic);
    }
    // What was only understood is now written down, so that the next edit starts from what is on show.
    for (const path of [
      ...this.#decided,
      ...TOPICS.flatMap((topic) => (visited.has(topic) ? topic.paths : [])),
    ]) {
      if (!edit.has(path) && !path.startsWith("@") && this.#values.get(path) !== stated.get(path))
        this.changes.set(path, this.#values.get(path) ?? null);
    }
  }

  /** @param {Topic} topic */
  #settle(topic) {
    const values = this.#values;
    const was = answerOf(topic, values.get(topic.key));
    const [answer, onPurpose] = this.#answer(topic, was);
    // What is only inferred stays so.
    if (answer?.ticks.length && !was && !holding(answer.claims, values).length) return;
    /** @type {Change[]} */
    const changes = [];
    if (was && answer !== was) {
      changes.push(...cleared(was, answer, values));
      if (!holding(was.claims, values).some((path) => keeps(answer, path, values)))
        for (const path of was.goes_with) if (values.get(path)) changes.push([path, overruled(path)]);
      for (const other of answer ? [] : topic.answers)
        if (isPossible(other, values)) changes.push(...cleared(other, undefined, values));
    }
    changes.push(...following(topic, answer, values));
    if (answer !== was) {
      for (const path of topic.lines) changes.push([path, answer?.writes[path] ?? null]);
    } else {
      // A range that she is typing is hers, even while it does not suit the call.
      for (const path of this.#rangesEdited)
        if (!isText(path)) changes.push([path, this.#stated.get(path) ?? null]);
    }
    const kept = answer ? [...answer.ticks, ...answer.brings] : [];
    for (const path of holding(kept, values)) changes.push([path, values.get(path) ?? null]);
    const usual = answer && onPurpose && answer !== was ? this.#usual(answer, was) : [];
    for (const fact of usual) {
      const [path, [first]] = fact;
      changes.push(...setting(path, holds(fact, values) ? (values.get(path) ?? null) : first, values));
    }
    const meant = new Set([topic.key, ...[...kept, ...usual].map(([path]) => path)]);
    for (const [path, given] of new Map(changes)) {
      const value = this.#unsetting && given === false && !meant.has(path) ? null : given;
      if (this.#decided.has(path) || value === (values.get(path) ?? null)) continue;
      const old = values.get(path);
      if (old === undefined || path.startsWith("@") || this.#isOurs(path, old))
        this.#change(path, value, meant.has(path));
      else if (answer !== was && !(answer && byName(namedIn(topic, path, values)).includes(answer.id)))
        this.proposed.set(path, value);
    }
  }

  /** The topic's answer now, and whether it was chosen rather than left over. @param {Topic} topic @param {Answer | undefined} was @returns {[Answer | undefined, boolean]} */
  #answer(topic, was) {
    const values = this.#values;
    const isChosen = (/** @type {string} */ path) => this.#chosen.has(path);
    const possible = topic.answers.filter((answer) => isPossible(answer, values));
    const open = possible.filter((answer) => !this.#isUndone(answer));
    const standing = open.find((answer) => answer === was);
    const picked = open.find(({ claims }) =>
      holding(claims, values).some((path) => isChosen(path) && !keeps(standing, path, values)),
    );
    if (picked) return [picked, true];
    const ticked = standing && holding(standing.claims, values).length > 0;
    if (ticked && !standing.yields) return [was, false];
    const cued = possible.find((answer) => {
      const cues = holding(answer.cues, values);
      const news = [...cues, ...answer.when.map(([path]) => path)];
      return cues.length && !isUnticked(answer, values) && news.some(isChosen);
    });
    if (cued) return [cued, !cued.ticks.length];
    const untouched =
      standing && ![...standing.claims, ...standing.cues].some(([path]) => this.#decided.has(path));
    if (ticked || untouched) return [was, false];
    const others = was ? topic.otherwise.map((id) => answerOf(topic, id)) : [];
    const other = others.find((answer) => answer && answer !== was && open.includes(answer));
    if (other) return [other, true];
    const boxes = new Map([...values].filter(([path]) => !isText(path)));
    if (was && !standing) apply(cleared(was, undefined, boxes), boxes);
    const left = answerTo(topic, boxes);
    return [left && this.#isUndone(left) ? undefined : left, false];
  }

  /** Whether the edit has taken away something that it cannot do without. @param {Answer} answer */
  #isUndone({ ways, ticks, brings, needs }) {
    const isLost = (/** @type {Fact} */ fact) => this.#decided.has(fact[0]) && !holds(fact, this.#values);
    const noWay = ways.some(isLost) && !holding(ways, this.#values).length;
    return noWay || [...ticks, ...brings, ...needs].some(isLost);
  }

  /** Less what the player has already settled. @param {Answer} answer @param {Answer | undefined} was */
  #usual({ firm, ways, fits, usual, needs }, was) {
    const values = this.#values;
    if (holding(firm, values).length) return [];
    const settled = [
      ...holding(fits, values),
      ...(holding(ways, values).length ? ways.map(([path]) => path) : []),
    ];
    const wanted = usual.filter(
      ([path, [first]]) =>
        !settled.includes(LOW_END[path] ?? path) &&
        (was || !isText(path) || first === null || !values.has(path)),
    );
    return [...wanted, ...needs];
  }

  /** @param {string} path @param {Value | null} value @param {boolean} onPurpose */
  #change(path, value, onPurpose) {
    apply([[path, value]], this.#values);
    if (!path.startsWith("@")) this.#decided.add(path);
    if (isText(path)) return;
    if (onPurpose) this.#chosen.add(path);
    for (const topic of TOPICS) if (topic.paths.includes(path)) this.#waiting.add(topic);
  }
}
