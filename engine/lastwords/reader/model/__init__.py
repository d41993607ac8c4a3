"""Reading by meaning, with an entailment model that the caller supplies."""

from lastwords.reader.model.answers import Answer
from lastwords.reader.model.judge import Judge
from lastwords.reader.model.notes import Kind
from lastwords.reader.model.parts import Reading

__all__ = ["Answer", "Judge", "Kind", "Reading"]
