// The words of what is typed into Find, and of what it looks through, in one spelling.
import { FORM } from "./form.js";

const LETTERS = new Map(Object.entries(FORM.suits).map(([letter, symbol]) => [symbol, letter]));
const SAME = new Map(
  Object.entries(FORM.find.same).flatMap(([word, others]) => others.map((other) => [other, word])),
);
const OTHER_WAYS = new RegExp(`\\b(?:${[...SAME.keys()].join("|")})\\b`, "g");

/** "2♦", "2!D" and "2d" are one word, as are "1NT" and "one no trump", and "raise" and "raises". @param {string} text */
export function wordsOf(text) {
  return text
    .replace(/./gu, (letter) => LETTERS.get(letter) ?? letter)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}!'’]/gu, "")
    .replace(/[^\p{L}\p{N};]+/gu, " ")
    .replace(/\bno( t| ?tr(u(m(ps?)?)?)?)\b/g, "nt")
    .replace(
      /\b(one|two|three) (?=nt\b|(club|diamond|heart|spade)s?\b)/g,
      (_, level) => `${["one", "two", "three"].indexOf(level) + 1}`,
    )
    .replace(/\b([1-7]) ?nt?\b/g, "$1nt")
    .replace(/\b([1-7]) ?(?:(c)lub|(d)iamond|(h)eart|(s)pade)s?\b/g, "$1$2$3$4$5")
    .replace(OTHER_WAYS, (other) => SAME.get(other) ?? other)
    .replace(/(?<=[a-z]{3})our(?=s?\b)/g, "or")
    .replace(/(?<=[a-z]{2}[a-rt-z])s\b/g, "")
    .split(/[ ;]+/)
    .filter(Boolean);
}

/** Less those that tell nothing. @param {string} text */
export function tellingWords(text) {
  const words = wordsOf(text);
  const telling = words.filter((word) => !FORM.find.filler.includes(word));
  return telling.length ? telling : words;
}

/** Whether a long word is one letter out, or has two the wrong way round. @param {string} typed @param {string} word */
export function isSlip(typed, word) {
  if (typed.length < 5) return false;
  const at = [...typed].findIndex((letter, place) => letter !== word[place]);
  const [ours, theirs] = [typed.slice(at), word.slice(at)];
  const swapped = ours[1] + ours[0] + ours.slice(2);
  return (
    at > 0 && ([ours, ours.slice(1)].includes(theirs.slice(1)) || [ours.slice(1), swapped].includes(theirs))
  );
}
