"""The arrays that kernels work on."""

from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from vcvt.fast.jit import WORDS_OUT

Bytes = NDArray[np.uint8]
Addresses = NDArray[np.intp]


def _type_words_at(typing_context: Any, address: Any, count: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array, size = context.make_array(WORDS_OUT)(context, builder), context.get_constant(types.intp, 4)
        data = builder.inttoptr(arguments[0], array.data.type)
        context.populate_array(
            array, data=data, shape=[arguments[1]], strides=[size], itemsize=size, meminfo=None
        )
        return array._getvalue()

    return WORDS_OUT(types.intp, types.intp), generate


# As numba.carray, which needs the reference counts that kernels go without.
words_at = intrinsic(_type_words_at)
