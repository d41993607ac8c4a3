"""What reads on this machine. The model's code is imported only here, and only once a text is to be read."""

from typing import TYPE_CHECKING

from lastwords.game.pack import Pack
from lastwords.reader import Reader

if TYPE_CHECKING:
    from lastwords.reader.model import Judge


def reader_here() -> Reader:
    """For those who have no pack: `compare`, the lessons. It has the model if that is installed."""
    from lastwords.storage.model import open_judge

    return Reader("en").with_judge(open_judge())


def judge_for(pack: Pack) -> "Judge | None":
    """A story that needs the model is refused without it, unless the model has been switched off."""
    from lastwords.storage.model import is_switched_off, open_judge
    from lastwords.storage.model.base import WAYS_TO_INSTALL, MissingModel

    judge = open_judge()
    if judge is None and pack.needs_model and not is_switched_off():
        raise MissingModel(f'"{pack.spec.title}" needs the reader\'s model. {WAYS_TO_INSTALL}')
    return judge
