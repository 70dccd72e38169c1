"""Fetch parts of the program when they are first imported.

An import cannot wait for a download. So it is broken off, the bundle is fetched, and the call is made again,
which is safe because a call changes nothing.
"""

import sys
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")


class _Missing(BaseException):
    """No Exception, so that it passes every handler between the import and `Bundles.run`."""


class Bundles:
    """An import finder of last resort. `modules` gives each bundle's modules; `install` puts one in place."""

    def __init__(
        self, modules: Mapping[str, Sequence[str]], install: Callable[[str], Awaitable[None]]
    ) -> None:
        self._absent = {module: bundle for bundle, names in modules.items() for module in names}
        self._install = install

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self._absent:
            raise _Missing(self._absent[name])

    async def run(self, work: Callable[[], T]) -> T:
        while True:
            try:
                return work()
            except _Missing as missing:
                (bundle,) = missing.args
            _forget_orphans()
            await self._install(bundle)
            self._absent = {module: other for module, other in self._absent.items() if other != bundle}
            notice_new_files()


def notice_new_files() -> None:
    """Not `importlib.invalidate_caches`, which itself imports modules that may not be here."""
    sys.path_importer_cache.clear()


def _forget_orphans() -> None:
    """A package that was broken off is forgotten, but not its submodules: it would come back without them."""
    for name in sorted(sys.modules):
        parent = name.rpartition(".")[0]
        if parent and parent not in sys.modules:
            del sys.modules[name]
