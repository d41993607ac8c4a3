"""A compiler from ink to standard ink JSON. `runtime` plays the result, and is imported separately."""

from lastwords.ink import tree
from lastwords.ink.compiler import Compiled, Knot, compile_ink
from lastwords.ink.diagnostics import CompileError, Diagnostic, Position, did_you_mean
from lastwords.ink.emit.marks import Mark
from lastwords.ink.tree import walk

__all__ = [
    "CompileError",
    "Compiled",
    "Diagnostic",
    "Knot",
    "Mark",
    "Position",
    "compile_ink",
    "did_you_mean",
    "tree",
    "walk",
]
