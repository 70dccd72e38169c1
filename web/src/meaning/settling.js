// Finds each topic's answer on a card, and the values that follow from it.
import { namedIn, sameText } from "./lines.js";
import {
  answerFrom,
  answerOf,
  groupOf,
  holding,
  holds,
  isPossible,
  isUnticked,
  keeps,
  ourText,
  overruled,
  TABLES,
  TOPICS,
} from "./relations.js";

/** @typedef {import("./relations.js").Answer} Answer */
/** @typedef {import("./relations.js").Changes} Changes */
/** @typedef {import("./relations.js").Topic} Topic */
/** @typedef {import("./relations.js").Value} Value */
/** @typedef {import("./relations.js").Values} Values */
/** @typedef {[string, Value | null]} Change */

const [FIRM, TICKED, CUED, WRITTEN, BY_HABIT, MENTIONED, HINTED, UNSAID] = Array(8).keys();

/** @param {Values} stated @param {string[]} misread texts that stay on the card, but are not read */
export function settle(stated, misread) {
  const values = new Map([...stated].filter(([path]) => !misread.includes(path)));
  for (const topic of TOPICS) {
    if (topic.paths.some((path) => values.has(path)))
      apply(following(topic, answerTo(topic, values), values), values);
  }
  for (const paths of TABLES.choices) {
    const on = paths.filter((path) => values.get(path));
    const kept = TABLES.preferred.find((path) => on.includes(path)) ?? on[0];
    for (const path of on) values.set(path, path === kept);
  }
  return new Map([...values, ...[...stated].filter(([path]) => misread.includes(path))]);
}

/** Each of the pair's definitions takes its call's boxes and line. @param {Values} builtIn @param {Map<string, string>} ownCalls */
export function withOwnCalls(builtIn, ownCalls) {
  const values = new Map(builtIn);
  for (const topic of TOPICS) {
    const words = ownCalls.get(topic.own ?? "");
    const answer = answerOf(topic, builtIn.get(topic.key));
    if (words !== undefined) {
      const lows = topic.answers.flatMap(({ fits }) => fits.map(([path]) => path));
      for (const path of [...topic.lines, ...lows, ...lows.map((low) => TABLES.ranges[low])])
        values.delete(path);
      const writes = Object.fromEntries(topic.lines.map((path) => [path, words]));
      apply(following(topic, answerFrom({ id: "own", writes }), values), values);
      const [, low, high] = words.match(TABLES.ownPoints) ?? [];
      if (topic.points && low) {
        values.set(topic.points, Number(low)).set(TABLES.ranges[topic.points], Number(high));
        // The range may in turn say weak or strong.
        const firm = topic.answers.find((each) => holding(each.firm, values).length);
        if (firm) apply(following(topic, firm, values), values);
      }
    } else if (answer && !isPossible(answer, values)) apply(following(topic, undefined, values), values);
  }
  return values;
}

/** @param {Iterable<Change>} changes @param {Values} values */
export function apply(changes, values) {
  for (const [path, value] of changes) {
    if (value === null) values.delete(path);
    else values.set(path, value);
  }
}

/** @param {Topic} topic @param {Values} values @returns {Answer | undefined} */
export function answerTo(topic, values) {
  const texts = [...topic.lines, ...topic.notes].map((path) => namedIn(topic, path, values));
  const is = (/** @type {keyof Py.NamedJson} */ how, /** @type {Answer} */ { id }) =>
    texts.some((named) => named[how].includes(id));
  const tickIsOff = (/** @type {Answer} */ { ticks: [tick] }) =>
    tick?.[1].length === 1 && tick[1][0] === true && values.get(tick[0]) === false;
  const possible = topic.answers.filter((each) => isPossible(each, values) && !isUnticked(each, values));
  const written = possible.filter((each) => (is("sure", each) || is("hinted", each)) && !tickIsOff(each));

  const ranks = possible.map((answer) => {
    const [firm, held, cued] = [answer.firm, answer.claims, answer.cues].map(
      (facts) => holding(facts, values).length,
    );
    if (firm) return FIRM;
    if ((held || cued) && (!answer.yields || is("sure", answer))) return held ? TICKED : CUED;
    if (written.includes(answer) && is("sure", answer)) return WRITTEN;
    if (held || cued) return BY_HABIT;
    if (is("mentioned", answer) && !tickIsOff(answer)) return MENTIONED;
    return written.includes(answer) && !is("denied", answer) ? HINTED : UNSAID;
  });
  const firmest = Math.min(UNSAID, ...ranks);
  if (firmest === UNSAID) return undefined;
  const best = possible[ranks.indexOf(firmest)];
  const held = holding(best.claims, values);
  const finer = written.filter((each) => is("sure", each) || !is("sure", best));
  return finer.find((each) => held.length && held.every((path) => keeps(each, path, values))) ?? best;
}

/** What must change for the values to say this answer and no other. @param {Topic} topic @param {Answer | undefined} answer @param {Values} values @returns {Changes} */
export function following(topic, answer, values) {
  /** @type {Change[]} */
  const changes = [];
  for (const other of topic.answers) {
    if (other !== answer && isPossible(other, values) && (answer || isUnticked(other, values)))
      changes.push(...cleared(other, answer, values));
  }
  for (const path of topic.lines) {
    if (!values.has(path) || isStale(topic, path, answer, values))
      changes.push([path, answer?.writes[path] ?? null]);
  }
  if (answer) {
    const ways = holding(answer.ways, values).length ? [] : answer.ways;
    const usualWays = ways.filter(([way]) => answer.usual.some(([path]) => path === way));
    for (const [low] of answer.fits.filter((fit) => values.has(fit[0]) && !holds(fit, values))) {
      for (const [path, [usual]] of answer.usual)
        if (path === low || path === TABLES.ranges[low]) changes.push([path, usual]);
    }
    for (const fact of [...answer.ticks, ...answer.brings, ...usualWays])
      if (!holds(fact, values)) changes.push(...setting(fact[0], fact[1][0], values));
  }
  const last = new Map([...changes, /** @type {Change} */ ([topic.key, answer?.id ?? null])]);
  return new Map(
    [...last].filter(([path, value]) => (values.get(path) ?? null) !== value || !topic.paths.includes(path)),
  );
}

/** What goes with an answer, unless the one that stays has a use for it. @param {Answer} gone @param {Answer | undefined} answer @param {Values} values @returns {Change[]} */
export function cleared(gone, answer, values) {
  return [
    ...holding(gone.claims, values).filter((path) => !keeps(answer, path, values)),
    ...gone.details.filter((path) => values.get(path) && !answer?.details.includes(path)),
  ].map((path) => [path, overruled(path)]);
}

/** A value, with the alternatives to it unticked. @param {string} path @param {Value | null} value @param {Values} values @returns {Change[]} */
export function setting(path, value, values) {
  const rivals = value === true ? groupOf(path).filter((rival) => values.get(rival)) : [];
  return [...rivals.map((rival) => /** @type {Change} */ ([rival, false])), [path, value]];
}

/** @param {Topic} topic @param {string} path @param {Answer | undefined} answer @param {Values} values */
function isStale(topic, path, answer, values) {
  const { sure, hinted, denied, mentioned } = namedIn(topic, path, values);
  if (!answer) {
    const named = topic.answers.filter(({ id }) => sure.includes(id));
    return named.some(
      (other) => isPossible(other, values) || sameText(ourText(other, path), values.get(path)),
    );
  }
  if (topic.spelled && !Object.keys(answer.writes).length) return false;
  return (
    denied.includes(answer.id) || (sure.length > 0 && ![...sure, ...mentioned, ...hinted].includes(answer.id))
  );
}
