"""The files of one release of the site.

All but a few entry points carry a hash of their content in their path, so files of two releases never mix.
"""

import shutil
from pathlib import Path, PurePosixPath

from buildtools import BuildError
from buildtools.cache import digest, files_under

# Marks a folder as ours to replace. It also tells GitHub Pages to serve the files as they are.
MARK = ".nojekyll"


class Release:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {MARK: b""}

    def add(self, path: str, content: str | bytes) -> str:
        self.files[path] = content.encode() if isinstance(content, str) else content
        return path

    def add_hashed(self, path: str, content: str | bytes) -> str:
        name = PurePosixPath(path)
        return self.add(str(name.with_stem(f"{name.stem}-{digest(content)}")), content)

    def add_folder(self, path: str, files: dict[str, bytes]) -> str:
        """Files that must keep their names: the folder's name has the hash. Gives it with a final slash."""
        folder = f"{path}-{digest(*files, *files.values())}/"
        for name, content in files.items():
            self.add(folder + name, content)
        return folder

    def add_tree(self, folder: Path, under: str = "") -> None:
        for file in files_under(folder):
            self.add(under + file.relative_to(folder).as_posix(), file.read_bytes())

    def write(self, out: Path) -> None:
        """Make `out` hold exactly this release. Unchanged files are left alone: they may be in use."""
        if out.exists() and any(out.iterdir()) and not ((out / MARK).exists() and (out / "python").is_dir()):
            raise BuildError(f"{out} holds other files than a built site. Choose an empty or a new folder.")
        for path, content in self.files.items():
            file = out / path
            if not file.exists() or file.read_bytes() != content:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(content)
        wanted = {out / part for path in self.files for part in (Path(path), *Path(path).parents)}
        for folder in {PurePosixPath(path).parts[0] for path in self.files}:
            for stale in sorted(set((out / folder).rglob("*")) - wanted, reverse=True):
                shutil.rmtree(stale) if stale.is_dir() else stale.unlink()
