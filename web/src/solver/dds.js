// DDS as WebAssembly. Answers the requests of py/bridgecard/play/solver.py, as native.py does under CPython.

/** @typedef {Omit<Py.Args<"solver.resume">, "job">} Answer */

/** More memory than this buys little speed, and tablets have none to spare. */
const MEGABYTES = 30;
// Arguments of SolveBoard, and places in its `futureTricks` result.
const [ONE_SOLUTION, MAY_FORGET, REMEMBER] = [1, 1, 2];
const [NODES, CARDS, SCORE] = [0, 1, 41];
const [DEAL_WORDS, RESULT_WORDS] = [24, 54];

/**
 * @param {BufferSource} bytes dds.wasm
 * @returns {Promise<(request: Py.RequestJson) => Answer>}
 */
export async function startDds(bytes) {
  const module = await WebAssembly.compile(bytes);
  // DDS asks the system for something only when it is about to give up.
  const refuse = () => {
    throw new Error("it ran out of memory");
  };
  const system = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, refuse]));
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system });
  const dds = /** @type {any} */ (instance.exports);
  dds._initialize();
  dds.SetResources(MEGABYTES, 1);
  const dealAt = dds.malloc(4 * DEAL_WORDS);
  const resultAt = dds.malloc(4 * RESULT_WORDS);
  let nodes = 0;

  /** @param {Py.RequestJson["runs"][0][0]} position @param {number} guess @param {number} mode */
  function value([deal, tricksLeft, base, sign], guess, mode) {
    let [low, high, target] = [0, tricksLeft, (guess - base) * sign];
    while (low < high) {
      target = Math.min(Math.max(target, low + 1), high);
      // Views are made afresh, since memory may grow during any call.
      new Int32Array(dds.memory.buffer, dealAt, DEAL_WORDS).set(deal);
      const status = dds.SolveBoard(dealAt, target, ONE_SOLUTION, mode, resultAt, 0);
      if (status !== 1) throw new Error(`it refused a position (DDS error ${status})`);
      const result = new Int32Array(dds.memory.buffer, resultAt, RESULT_WORDS);
      if (result[CARDS] && result[SCORE] >= target) low = target;
      else high = target - 1;
      nodes += result[NODES];
      mode = REMEMBER;
    }
    return base + sign * low;
  }

  return ({ runs, guess }) => {
    nodes = 0;
    const values = runs.map((run) =>
      run.map((position, index) => {
        guess = value(position, guess, index ? REMEMBER : MAY_FORGET);
        return guess;
      }),
    );
    return { values, nodes };
  };
}
