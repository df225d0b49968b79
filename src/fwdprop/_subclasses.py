"""A network never changes, and yet a program may make any kind of subclass of `Network`."""

from collections.abc import Iterator
from dataclasses import FrozenInstanceError
from typing import Any, TypeVar

from ._checks.errors import unchanging

Class = TypeVar("Class", bound=type)


def open_to_subclasses(frozen: Class) -> Class:
    """Lifts two limits that Python puts on the subclasses of a frozen dataclass."""
    base: Any = frozen
    settings = base.__dataclass_params__

    def set_attribute(self: object, name: str, value: object) -> None:
        if type(self) is base or name in base.__dataclass_fields__:
            raise FrozenInstanceError(unchanging(name))
        object.__setattr__(self, name, value)  # A subclass may have attributes of its own.

    class LikeTheSubclass:
        """`@dataclass` wants a base that is frozen only if the subclass that it is making is."""

        def __getattr__(self, name: str) -> object:
            for own in map(vars, _descendants(base)):  # That one has settings, and no fields yet.
                if "__dataclass_params__" in own and "__dataclass_fields__" not in own:
                    return getattr(own["__dataclass_params__"], name)
            return getattr(settings, name)

    base.__setattr__, base.__dataclass_params__ = set_attribute, LikeTheSubclass()
    return frozen


def _descendants(base: type[object]) -> Iterator[type]:
    """The newest first."""
    for subclass in reversed(base.__subclasses__()):
        yield from (*_descendants(subclass), subclass)
