// card.d.ts must stand alone, for site authors, so it repeats some of Python's types. tsc holds it to them here.
import type site from "../../generated/site.json";

type Holds<Claims extends true[]> = Claims;
type Within<Narrow, Wide> = [Narrow] extends [Wide] ? true : false;
type Same<A, B> = Within<[A, B], [B, A]>;
/** The same keys, and whatever Python gives is what was promised. */
type Describes<Public, Real> = Same<keyof Public, keyof Real> extends true ? Within<Real, Public> : false;

export type Checks = Holds<
  [
    Describes<BridgeCard.CardRecord, Py.CardJson>,
    Describes<BridgeCard.Export, Py.ExportJson>,
    Describes<BridgeCard.Diagnostic, Py.DiagnosticJson>,
    Describes<BridgeCard.Result, Py.Checked>,
    Describes<BridgeCard.Result & BridgeCard.WithOutput<unknown>, Py.Converted>,
    Describes<BridgeCard.Meaning, Py.MeaningJson>,
    Describes<BridgeCard.WithOutput<BridgeCard.Meaning>, Py.Bid>,
    Describes<BridgeCard.WithOutput<BridgeCard.Meaning[]>, Py.Explained>,
    Same<BridgeCard.Format | null, Py.Checked["from"]>,
    Same<keyof BridgeCard.Outputs, keyof typeof site.info.outputs>,
    Same<BridgeCard.RunParams<"card">["paper"], Py.Args<"practice.system_notes">["paper"] | undefined>,
  ]
>;
