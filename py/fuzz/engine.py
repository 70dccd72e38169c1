"""One target under Atheris: `python -m fuzz.engine TARGET FINDS [libFuzzer's arguments]`."""

import hashlib
import random
import sys
import traceback
from contextlib import suppress
from pathlib import Path

import atheris

from . import mutations


def main(name: str, finds: str, *flags: str) -> None:
    # The readers import their parts on first use, so the hook stays on for the whole run.
    with atheris.instrument_imports(include=["bridgecard"]):
        from .targets import TARGETS

        target = TARGETS[name]
        seen: set[tuple[str, int | None]] = set()

        def try_one(data: bytes) -> None:
            """Reports each fault once and goes on, so that one find does not hide the next."""
            try:
                target.read(data)
            except Exception as error:
                last = traceback.extract_tb(error.__traceback__)[-1]
                if (place := (last.filename, last.lineno)) not in seen:
                    seen.add(place)
                    file = Path(finds, hashlib.sha256(data).hexdigest()[:12])
                    file.write_bytes(data)
                    print(f"Found: {file}\n{traceback.format_exc(limit=-4)[-1500:]}", flush=True)

        def mutate(data: bytes, longest: int, seed: int) -> bytes:
            chance = random.Random(seed)
            if chance.random() < 0.7:
                with suppress(ValueError, RecursionError):
                    return target.mutate(data, chance)[:longest]
            mutated: bytes = atheris.Mutate(data, longest)
            return mutated

        # Instrumenting what the seeds import takes seconds, which should not come out of the run's time.
        for seed in target.seeds():
            try_one(seed)
        atheris.Setup([sys.argv[0], f"-max_len={mutations.LONGEST}", *flags], try_one, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
