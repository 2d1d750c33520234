schema: vcvt-vectors/1
arch: gfx942
