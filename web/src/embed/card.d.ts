// Types for window.card, <bridge-card> and <bridge-lesson>. Put this file in your project; its names are global.

declare namespace BridgeCard {
  /** Nested settings. reference.txt lists every path, and card.schema.json is their JSON Schema. */
  // biome-ignore lint/suspicious/noExplicitAny: callers read it by path
  type CardData = Record<string, any>;

  interface CardRecord {
    name?: string | null;
    description?: string | null;
    card_data: CardData;
  }

  interface Export extends Required<CardRecord> {
    schema: string;
    exportedAt: string;
  }

  /** A card in any format that is read: parsed JSON, text, a link, or a file's bytes. */
  type Input = object | string | ArrayBuffer | Uint8Array | Blob;
  type Format =
    | "card"
    | "bbo"
    | "bridgeodex"
    | "bbsa"
    | "pdf"
    | "handoff"
    | "swan"
    | "bml"
    | "markdown"
    | "bboalert"
    | "bss";

  /** A Uint8Array that `new Blob` takes, in any version of TypeScript. */
  type Bytes = ReturnType<Uint8Array["slice"]>;

  /** What each value of `to` produces. */
  interface Outputs {
    card: Export;
    card_data: CardData;
    bbsa: string;
    bridgodex: object;
    bbo: object;
    swan: object;
    bml: string;
    /** It takes some seconds. */
    bboalert: string;
    "pdf-classic": Bytes;
    "pdf-new": Bytes;
    "pdf-drawn": Bytes;
    "pdf-ebu": Bytes;
    "pdf-wbf": Bytes;
    "pdf-abf": Bytes;
    link: string;
    "short-link": string;
    "bridge-classroom": string;
  }

  interface ReadParams {
    /** The input's format, when it should not be guessed. */
    from?: Format;
    /** A name for the card, in place of its own. */
    name?: string;
    /** Which card of a file that holds several; the first is 0. */
    index?: number;
  }

  interface RunParams<To extends keyof Outputs> extends ReadParams {
    to?: To;
    /** For a link or a QR code: the page that it opens. */
    base?: string;
    /** For "pdf-classic" and "pdf-new": the official blank form to fill. */
    template?: ArrayBuffer | Uint8Array;
    /** "pdf-ebu", "pdf-wbf" and "pdf-abf" are always on A4. */
    paper?: "letter" | "a4";
    /** For "pdf-drawn". */
    large_print?: boolean;
    /** For a PDF: show the short link as a QR code. */
    qr_code?: boolean;
  }

  interface Diagnostic {
    severity: "error" | "warning" | "info";
    message: string;
    /** The field that it is about. */
    path?: string;
    hint?: string;
    /** Values that would mend it, by path; null unsets one. */
    fix?: Record<string, unknown>;
    fixLabel?: string;
  }

  interface Result {
    /** False when any diagnostic is an error. A card with errors still converts. */
    ok: boolean;
    from: Format | null;
    name: string | null;
    diagnostics: Diagnostic[];
  }

  /** `output` is null or missing when there was no card to read. */
  type WithOutput<T> = { output?: T | null } & Pick<Result, "ok" | "diagnostics">;

  interface AuctionParams {
    /** Every call from the dealer on, such as "1S P 2S P". */
    auction?: string;
    dealer?: "N" | "E" | "S" | "W";
    vul?: "None" | "NS" | "EW" | "All";
    /** The opponents' card, when it is not the same. Our side is the one to call next. */
    their_card?: object | string;
    /** Whose alerting rules to follow; by default the card's, or else the ACBL's. */
    regulator?: "acbl" | "ebu" | "abf" | "wbf";
    /** By default "imps", or "rubber" when there are part-scores. */
    scoring?: "imps" | "matchpoints" | "rubber";
    /** North-South's and East-West's points below the line, such as [60, 0]. */
    part_scores?: [number, number];
  }

  /** A call, and all that its player has shown so far. */
  interface Meaning {
    call: string;
    text: string;
    alert: boolean;
    /** What is said aloud in place of an alert, such as "15 to 17". */
    announcement: string | null;
    /** Not an offer to play in the strain named. */
    artificial: boolean;
    forcing: boolean;
    convention: string | null;
    hcp: [number, number];
    lengths: Record<"S" | "H" | "D" | "C", [number, number]>;
  }

  /** An array of names, and also an object from each name to its description. */
  type Names = string[] & Record<string, string>;

  interface Info {
    tool: string;
    version: string;
    formats: Names;
    outputs: Names;
    /** The address of reference.txt. */
    reference: string;
  }

  /** No method rejects. A null or missing input is the open card. */
  interface Api {
    run<To extends keyof Outputs = "card">(
      input?: Input | null,
      params?: RunParams<To>,
    ): Promise<Result & WithOutput<Outputs[To]>>;
    validate(input?: Input | null, params?: ReadParams): Promise<Result>;
    getInput(): Export | null;
    setInput(input: Input, params?: ReadParams): Promise<Result>;
    getOutput<To extends keyof Outputs = "card">(
      params?: RunParams<To>,
    ): Promise<Result & WithOutput<Outputs[To]>>;
    /** The robot's call with a hand such as "AK3.AT62.A92.AQ6". */
    bid(input: Input | null, params: AuctionParams & { hand: string }): Promise<WithOutput<Meaning>>;
    /** What each call of an auction means. */
    explain(input: Input | null, params: AuctionParams): Promise<WithOutput<Meaning[]>>;
    info: Info;
  }

  /** Fires `load` when a card is on show, `error` when one cannot be, and `change` at each edit. */
  interface Element extends HTMLElement {
    /** The address of a card file, or a card link. */
    src: string;
    editable: boolean;
    get card(): Export | null;
    set card(input: Input | null);
  }

  /** Fires `error` when its `src` is no lesson's link. */
  interface LessonElement extends HTMLElement {
    src: string;
  }
}

interface Window {
  card: BridgeCard.Api;
}

interface HTMLElementTagNameMap {
  "bridge-card": BridgeCard.Element;
  "bridge-lesson": BridgeCard.LessonElement;
}
