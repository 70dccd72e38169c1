"""Two edits of one set of files, made into one, line by line, as web/src/store/notes.js does for tabs."""

from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from .model import NotesFile, Source

Choice = Callable[[Source, Source], int | None]
"""For a line that both changed, given where each has it: 0 for the first's, 1 for the second's, or both."""


class _Edit(NamedTuple):
    became: list[int | None]
    """For each line of the base, its place in the edited text."""
    added: dict[int, list[str]]
    """By the place of the base's line that they come before."""


def merged_files(
    base: Sequence[NotesFile], mine: Sequence[NotesFile], theirs: Sequence[NotesFile], choose: Choice
) -> list[NotesFile]:
    """A file or a line that one removed and the other changed stays."""
    before, ours, others = ({file.name: file for file in files} for files in (base, mine, theirs))
    files = []
    for name, file in (others | ours).items():
        if name in ours and name in others:
            old = before[name].text if name in before else ""
            format = (
                others[name].format if name in before and before[name].format == file.format else file.format
            )
            text = "\n".join(_merged(name, old, ours[name].text, others[name].text, choose))
            files.append(NotesFile(name, format, text))
        elif file != before.get(name):
            files.append(file)
    order = [*ours, *others]
    return sorted(files, key=lambda file: order.index(file.name))


def _merged(name: str, base: str, mine: str, theirs: str, choose: Choice) -> Iterator[str]:
    old, *sides = (text.split("\n") for text in (base, mine, theirs))
    first, second = (_edit(old, lines) for lines in sides)
    for place, line in enumerate(old):
        yield from _both(first.added.get(place, []), second.added.get(place, []))
        places = first.became[place], second.became[place]
        now = [None if at is None else lines[at] for at, lines in zip(places, sides, strict=True)]
        changed = list(dict.fromkeys(each for each in now if each is not None and each != line))
        if len(changed) > 1:
            side = choose(*(Source(name, (at or 0) + 1) for at in places))
            changed = changed if side is None else [changed[side]]
        yield from changed or [line] * (None not in now)
    yield from _both(first.added.get(len(old), []), second.added.get(len(old), []))


def _edit(old: list[str], new: list[str]) -> _Edit:
    edit = _Edit([], {})
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        paired = min(end - start, new_end - new_start)
        edit.became.extend([*range(new_start, new_start + paired), *[None] * (end - start - paired)])
        edit.added.setdefault(end, []).extend(new[new_start + paired : new_end])
    return edit


def _both(mine: list[str], theirs: list[str]) -> list[str]:
    """The deeper lines go first, since they belong under the row above."""
    shorter, longer = sorted((mine, theirs), key=len)
    if longer[: len(shorter)] == shorter:
        return longer
    first, second = sorted((mine, theirs), key=lambda lines: len(lines[0].lstrip()) - len(lines[0]))
    return first + second
