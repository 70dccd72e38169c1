// What page/explorer.py, page/own.py and page/robots.py answer.

export interface Meaning {
  call: string;
  text: string;
  alert: boolean;
  announcement: string | null;
  convention: string | null;
}

export interface Option extends Meaning {
  source: "own" | "card" | "judgement" | "none";
  rare: boolean;
}

export interface Position {
  dealer: string;
  vulnerable: string[];
  calls: (Meaning & { seat: string })[];
  turn: string | null;
  contract: string | null;
  options: Option[];
}

export interface Advice extends Meaning {
  cards: string[];
  points: number;
  why: string;
  whyNot: Record<string, string>;
}

/** An end that is left open is null. */
export type Range = (number | null)[];

export interface Rule {
  auction: string;
  call: string;
  text: string;
  hcp: Range | null;
  lengths: Record<string, Range>;
  balanced: boolean | null;
  forcing: boolean | "game";
  alert: boolean;
}

export interface OwnCall extends Rule {
  id: string;
  words: string;
  sequence: string;
  displaces: string | null;
  clashes: string[];
}

export interface Reading {
  path: string;
  label: string;
  text: string;
  meaning: string;
  verdict: boolean | null;
  values: Record<string, unknown>;
  conflicts: boolean;
}

export interface Report {
  system: { name: string; stated: boolean; reading: Reading | null };
  readings: Reading[];
  played: number;
  notPlayed: { path: string; words: string; reason: string; mark: string }[];
  clashes: string[];
}
