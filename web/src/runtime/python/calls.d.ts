// What a function of bridgecard.page takes and gives, by its name. The rest of `Py` is generated from Python.

declare namespace Py {
  type Functions = Calls & Solves;
  type Name = keyof Functions;
  type Args<N extends Name> = Functions[N]["args"];
  type Result<N extends Name> = Functions[N]["result"];

  /** Python refuses an argument that it does not know, which TypeScript sees only in a literal. */
  type Only<Wanted, Given> = Wanted & { [Key in keyof Given]: Key extends keyof Wanted ? unknown : never };

  /** The arguments but one, for a wrapper that supplies that one. */
  type Besides<Key extends string, N extends Name, Given> = Only<Omit<Args<N>, Key>, Given>;

  /** What a wrapper hands on: its caller's arguments were checked, and tsc cannot follow them further. */
  type Forwarded = never;

  /** The names in a table whose functions take this argument. */
  type Taking<Key extends string, Table extends Calls | Solves> = {
    [N in keyof Table & Name]: Key extends keyof Args<N> ? N : never;
  }[keyof Table & Name];
}
