"""libobx, as obx.h, ledger.h and pick.h declare it. ctypes releases the GIL for every call."""
import ctypes
import operator
from ctypes import POINTER, c_char_p, c_int, c_int32, c_int64, c_size_t, c_uint64, c_void_p
from importlib import resources
from typing import Any, NoReturn, SupportsIndex

OK, REFUSED, BAD_ARGUMENT, UNREADABLE, NO_MEMORY = 0, 1, -1, -2, -3
RADIUS_LIMIT = 64
LISTS = ("actions", "layers", "stats", "statuses", "grounds", "monsters", "items", "heroes",
         "biomes", "families", "intents")

_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "obx_version": (c_char_p,),
    "obx_error": (c_char_p,),
    "obx_new": (c_void_p, c_char_p),
    "obx_clone": (c_void_p, c_void_p),
    "obx_copy": (c_int, c_void_p, c_void_p),
    "obx_free": (None, c_void_p),
    "obx_reset": (c_int, c_void_p, c_uint64),
    "obx_count": (c_int32, c_void_p, c_int),
    "obx_name": (c_char_p, c_void_p, c_int, c_int32),
    "obx_legal_actions": (c_int32, c_void_p, POINTER(c_int32), c_size_t),
    "obx_step": (c_int, c_void_p, c_int32),
    "obx_command": (c_int, c_void_p, c_char_p),
    "obx_observe": (c_int, c_void_p, c_int32, c_void_p, c_void_p, c_void_p),
    "obx_batch": (c_int, c_void_p, c_size_t, c_void_p, c_void_p, c_int32,
                  c_void_p, c_void_p, c_void_p),
    "obx_hash": (c_int, c_void_p, POINTER(c_uint64)),
    "obx_recording": (c_char_p, c_void_p),
    "obx_screen": (c_char_p, c_void_p),
    "obx_python_order": (c_int64, c_void_p, c_char_p),
    "obx_python_settle": (c_size_t, c_void_p, c_void_p),
    "obx_python_pick": (None, c_void_p, c_size_t, c_size_t, c_void_p, c_void_p),
}

c = ctypes.CDLL(str(resources.files("obx") / "libobx.so"))
for _name, (_result, *_arguments) in _SIGNATURES.items():
    getattr(c, _name).restype = _result
    getattr(c, _name).argtypes = _arguments


def version() -> str:
    return text(c.obx_version())


def fail(result: int = BAD_ARGUMENT) -> NoReturn:
    """Raises this thread's latest failure."""
    kind = {UNREADABLE: OSError, NO_MEMORY: MemoryError}.get(result, ValueError)
    raise kind(text(c.obx_error()))


def check(result: int) -> int:
    if result < 0:
        fail(result)
    return result


def text(string: bytes | None) -> str:
    if string is None:
        fail(NO_MEMORY)
    return string.decode(errors="surrogateescape")


def encode(string: str) -> bytes:
    if "\0" in string:
        raise ValueError("a script holds no NUL character")
    return string.encode(errors="surrogateescape")


def within(what: str, value: SupportsIndex, low: int, high: int) -> int:
    """ctypes would wrap a number round that does not fit."""
    number = operator.index(value)
    if not low <= number <= high:
        raise ValueError(f"{what} is a number from {low} to {high}, not {number}")
    return number


def check_seed(seed: SupportsIndex) -> int:
    return within("a seed", seed, 0, 2**64 - 1)
