"""Gives each TOML file in the wheel a JSON twin. Parsing TOML would be half of a first conversion."""

import json
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class JsonTwins(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = TemporaryDirectory()
        for file in Path(self.root, "spec").rglob("*.toml"):
            name = file.relative_to(self.root).with_suffix(".json")
            twin = Path(self.scratch.name, name)
            twin.parent.mkdir(parents=True, exist_ok=True)
            twin.write_text(json.dumps(tomllib.loads(file.read_text("utf-8")), separators=(",", ":")))
            build_data["force_include"][str(twin)] = f"bridgecard/{name.as_posix()}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
