"""Check that imports inside the package go one way."""

import ast
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

# What each layer may import, besides itself. The rest of the package is the facade, on top.
LAYERS = {
    "game": set(),
    "notation": {"game", "data"},
    "card": {"notation", "data"},
    "notes": {"game", "notation", "card"},
    "formats": {"notation", "card", "notes"},
    "bidding": {"notation", "card", "game", "notes"},
    "play": {"notation", "card", "game", "bidding"},
    "disclosure": {"notation", "card", "game", "notes", "bidding", "play"},
    "table": {"card", "game", "formats", "bidding", "play"},
    "practice": {"notation", "card", "game", "notes", "formats", "bidding", "play", "table"},
    "review": {"card", "game", "bidding", "play", "table", "practice", "meanings"},
    "together": {
        "notation",
        "card",
        "game",
        "notes",
        "formats",
        "bidding",
        "play",
        "table",
        "practice",
        "agreeing",
    },
}
# The same inside `bidding`, whose other modules put these parts together.
BIDDING_LAYERS = {
    "engine": set(),
    "values": {"engine"},
    "vocabulary": {"engine", "values"},
    "essentials": {"engine", "values", "vocabulary"},
    "judgement": {"engine", "values", "vocabulary", "essentials"},
    # A chapter of the book names the place in it for the conventions that are written as notes.
    "conventions": {"engine", "values", "vocabulary", "essentials", "written.shelf"},
}
NOT_IN_THE_WHEEL = ("buildtools", "bench", "tests")


def _imported(file: Path, package: str) -> Iterator[tuple[int, str]]:
    for node in ast.walk(ast.parse(file.read_bytes(), file)):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((node.lineno, f"{module}.{alias.name}") for alias in node.names)


def _goes_up(importer: str, name: str, package: str, layers: dict[str, set[str]]) -> bool:
    if not (importer.startswith(f"{package}.") and f"{name}.".startswith(f"{package}.")):
        return False
    layer = importer.removeprefix(f"{package}.").partition(".")[0]
    return layer in layers and not any(
        f"{name}.".startswith(f"{package}.{part}.") for part in (layer, *layers[layer])
    )


def wrong_imports(root: Path) -> list[str]:
    """A line for each import that goes the wrong way, in the package under `root`."""
    found = []
    for file in sorted((root / "bridgecard").rglob("*.py")):
        path = file.relative_to(root)
        layer, module = path.parts[1], ".".join(path.with_suffix("").parts)
        for line, name in _imported(file, ".".join(path.parent.parts)):
            if _goes_up(module, name, "bridgecard", LAYERS) or name.partition(".")[0] in NOT_IN_THE_WHEEL:
                found.append(f"{path.as_posix()}:{line}: {layer} must not import {name}")
            elif _goes_up(module, name, "bridgecard.bidding", BIDDING_LAYERS):
                found.append(f"{path.as_posix()}:{line}: bidding/{path.parts[2]} must not import {name}")
    return found
