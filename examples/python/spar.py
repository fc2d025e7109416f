"""As much of spar/spar.h as the bot needs, through ctypes."""

import ctypes
import itertools
from ctypes import POINTER, c_char_p, c_double, c_int, c_int32, c_int64, c_void_p
from typing import Any


class Actor(ctypes.Structure):
    _fields_ = [
        *[(name, c_double) for name in ("x", "y", "width", "height", "hp", "max_hp", "shield", "resource")],
        *[(name, c_int32) for name in ("ko", "hidden", "hostile", "stunned", "began", "lands")],
        *[(name, c_char_p) for name in ("name", "kit", "team", "facing", "animation", "ability")],
    ]


class Event(ctypes.Structure):
    _fields_ = [
        *[(name, c_double) for name in ("amount", "hp", "x", "y")],
        *[(name, c_int32) for name in ("time", "actor", "target", "critical")],
        *[(name, c_char_p) for name in ("kind", "subject", "reason", "text")],
    ]


# The result, and then the arguments.
SIGNATURES: dict[str, list[Any]] = {
    "spar_open": [c_void_p, c_char_p, c_char_p],
    "spar_error": [c_char_p],
    "spar_close": [None, c_void_p],
    "spar_play_until": [c_int, c_void_p, c_int64],
    "spar_step": [c_int, c_void_p, c_char_p],
    "spar_key": [c_int, c_void_p, c_char_p, c_int],
    "spar_actors": [POINTER(POINTER(Actor)), c_void_p],
    "spar_events": [POINTER(POINTER(Event)), c_void_p],
    "spar_value": [c_char_p, c_void_p, c_char_p],
    "spar_save": [c_char_p, c_void_p],
    "spar_hash": [c_char_p, c_void_p],
}


class SparError(Exception):
    pass


class Fight:
    """What actors() and events() return is valid until the same method is called again."""

    def __init__(self, library: str, yaml: str) -> None:
        self._library = ctypes.CDLL(library)
        for name, (result, *arguments) in SIGNATURES.items():
            function = getattr(self._library, name)
            function.restype, function.argtypes = result, arguments
        self._sim = self._checked(self._library.spar_open(yaml.encode(), None))

    def close(self) -> None:
        self._library.spar_close(self._sim)
        self._sim = None

    def play_until(self, milliseconds: int) -> bool:
        """Whether the run is over."""
        return bool(self._checked(self._library.spar_play_until(self._sim, milliseconds)))

    def step(self, yaml: str) -> None:
        self._checked(self._library.spar_step(self._sim, yaml.encode()))

    def key(self, name: str, is_down: bool) -> None:
        self._checked(self._library.spar_key(self._sim, name.encode(), is_down))

    def actors(self) -> list[Actor]:
        return self._rows(self._library.spar_actors(self._sim))

    def events(self) -> list[Event]:
        return self._rows(self._library.spar_events(self._sim))

    def value(self, path: str) -> str:
        return self._text(self._library.spar_value(self._sim, path.encode()))

    def save(self) -> str:
        return self._text(self._library.spar_save(self._sim))

    def hash(self) -> str:
        return self._text(self._library.spar_hash(self._sim))

    def _checked(self, result: Any) -> Any:
        if result is None or result == -1:
            raise SparError(self._library.spar_error().decode())
        return result

    def _text(self, result: Any) -> str:
        return str(self._checked(result), "utf-8")

    def _rows(self, pointers: Any) -> list[Any]:
        return [row.contents for row in itertools.takewhile(bool, self._checked(pointers or None))]
