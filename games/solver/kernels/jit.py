"""How kernels are compiled, and the bit operations that they lean on."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

# Python allocates every array, so Numba's reference counting would be pure cost.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that only other kernels call."""
    return cast(Function, numba.njit(function, no_cpython_wrapper=True, **_OPTIONS))


def inlined(function: Function) -> Function:
    """Compile a kernel into each of its callers."""
    options = {"no_cpython_wrapper": True, "forceinline": True, **_OPTIONS}
    return cast(Function, numba.njit(function, **options))


def recursive(signature: Any) -> Callable[[Function], Function]:
    """Compile a kernel that calls itself. Numba can cache those only if they state their types."""
    compiler = numba.njit(signature, cache=bool(numba.config.CACHE_DIR), **_OPTIONS)
    return cast(Callable[[Function], Function], compiler)


def entry_point(*argument_types: Any) -> Callable[[Function], Function]:
    """Compile a function that Python calls, or load it from the cache, as its module loads."""
    compiler = numba.njit([argument_types], cache=bool(numba.config.CACHE_DIR), **_OPTIONS)
    return cast(Callable[[Function], Function], compiler)


def _instruction(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    """Wrap an LLVM instruction from one 64-bit integer to another."""

    def typed(typing_context: Any, mask: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(numba.boolean, False))

        return numba.int64(numba.int64), generate

    return cast(Callable[[int], int], intrinsic(typed))


# The number of set bits, and the index of the first and last. Of no bits, those are 64 and -1.
count = _instruction(lambda builder, mask, false: builder.ctpop(mask))
lowest = _instruction(lambda builder, mask, false: builder.cttz(mask, false))
highest = _instruction(
    lambda builder, mask, false: builder.sub(mask.type(63), builder.ctlz(mask, false))
)


@inlined
def below(at: int) -> int:
    """The mask of every bit before ``at``."""
    return (1 << at) - 1


@inlined
def mix(first: int, second: int) -> int:
    """A 31-bit hash of two masks."""
    mixed = first * 0x2545F4914F6CDD1D + second
    return ((mixed ^ (mixed >> 29)) * 0x5851F42D4C957F2D >> 33) & 0x7FFFFFFF
