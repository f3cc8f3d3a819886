"""The studies of every genre by name, and the parameters that a run gives each."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from pencilworks.studies.shared import offered
from pencilworks.studies.shelves import digest, shipped, whole_bank
from pencilworks.studies.study import Study
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre, all_genres, built_in_genres, find_genre
from pencilworks.values.grid import Grid, Size, parse_size
from pencilworks.values.parts import Part

_UNBANKED_SIZES = (Grid(5, 5), Grid(6, 6))


class Listed(NamedTuple):
    """A study of one genre."""

    kind: Genre
    study: Study

    @property
    def name(self) -> str:
        return f"{self.kind.name}/{self.study.name}"

    def parameters(
        self,
        quick: bool = False,
        sizes: Sequence[Size] = (),
        settings: Mapping[str, int] | None = None,
    ) -> dict[str, Any]:
        """The study's own, with these sizes and with those of the settings that it has."""
        chosen: dict[str, Any] = {name: x[quick] for name, x in self.study.choices.items()}
        given = dict(settings or {})
        if "cap" in given:  # A cap that the user sets holds for every search.
            given.setdefault("lifted", given["cap"])
        chosen |= {name: value for name, value in given.items() if name in chosen}
        grids = map(parse_size, sizes or chosen["sizes"] or self._banked_sizes(quick))
        return chosen | {"sizes": list(dict.fromkeys(map(str, grids)))}

    def digests(self) -> dict[str, str]:
        """Of the parts of the bank that the study looks at."""
        found = {"shipped": digest(shipped(self.kind.name))}
        if self.study.with_crafted:
            found["whole"] = digest(whole_bank(self.kind.name))
        return found

    def _banked_sizes(self, quick: bool) -> Sequence[Grid]:
        boards = (whole_bank if self.study.with_crafted else shipped)(self.kind.name)
        sizes = sorted({board.puzzle.size for board in boards}) or _UNBANKED_SIZES
        return sizes[:1] if quick else sizes


class Studies(Protocol):
    STUDIES: Sequence[Study]


STUDIES = Part[Studies]("studies", Studies)


def studies_of(kind: Genre) -> list[Listed]:
    """The genre's own, then the shared ones that those do not replace."""
    part = STUDIES.find(kind)
    if kind in built_in_genres():  # Their studies are kept here, since they need more than the kit.
        part = import_module(kind.package.replace(".genres.", ".studies.genres."))
    own = part.STUDIES if part else ()
    taken = {each.name for each in own}
    shared = [each for each in offered(kind) if each.name not in taken]
    return [Listed(kind, each) for each in (*own, *shared)]


def every_study() -> list[Listed]:
    return [each for kind in all_genres() for each in studies_of(kind)]


def select(names: Iterable[str]) -> list[Listed]:
    """A name is `all`, a genre, `genre/study`, or a study's own name, for every genre."""
    return list({each.name: each for name in names for each in _named(name)}.values())


def _named(name: str) -> list[Listed]:
    genre, slash, wanted = name.lower().rstrip("/").partition("/")
    if not slash:
        if found := [each for each in every_study() if genre in ("all", each.study.name)]:
            return found
        try:
            return studies_of(find_genre(genre))
        except InputError:
            known = [each.name for each in every_study()] + [kind.name for kind in all_genres()]
            close = get_close_matches(name[:40], known, n=1, cutoff=0.5)
            advice = f"did you mean `{close[0]}`?" if close else "`pencilworks study` lists them"
            raise InputError(f"there is no study or genre {name[:40]!r}; {advice}") from None
    kind = find_genre(genre)
    if found := [each for each in studies_of(kind) if each.study.name == wanted]:
        return found
    has = ", ".join(each.study.name for each in studies_of(kind))
    raise InputError(f"{kind.title} has no study {wanted[:40]!r}; it has: {has}")
