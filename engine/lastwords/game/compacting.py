"""Compaction as a chat goes through it: when it is due, what it costs, and its receipt."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from lastwords.game.events import Compacted
from lastwords.window.compaction import Strategy, compacted
from lastwords.window.window import Message, message, size_of

if TYPE_CHECKING:
    from lastwords.game.chat import Chat


def compact(chat: "Chat", strategy: Strategy) -> bool:
    if chat.dead:
        return False
    pack = chat.config.pack
    service_up = chat.mailbox.minutes >= chat.service_back_at
    chat.receipt = receipt = chat.mind.compact(
        strategy, files=files(chat), service_up=service_up, words=pack.words
    )
    chat.echoes = ()  # what they quoted may have gone
    chat.player_has = tuple(name for name in chat.player_has if name not in receipt.lost)
    summary = None
    if strategy == "summary" and receipt.after < receipt.before:
        summary = next(each.content for each in chat.window.messages if each.kind == "summary")
        count = chat.config.tokenizer.count
        bill = chat.ledger.bill.plus(receipt.before + count(pack.words("ai.summary_request")), count(summary))
        chat.ledger = replace(chat.ledger, bill=bill)
    kept, lost = (tuple(map(chat.book.label, names)) for names in (receipt.kept, receipt.lost))
    chat.outbox.append(
        Compacted(
            strategy,
            receipt.before,
            receipt.after,
            kept,
            lost,
            receipt.loss,
            receipt.jam,
            summary,
            dict(chat.window.by_segment),
        )
    )
    chat.note_losses()
    if receipt.jam:
        chat.cue("jam")
    return receipt.jam is None


def replace_oldest(chat: "Chat", count: int, summary: str) -> None:
    """A live chat's compaction, which is decided outside the game. A summary is cut to fit."""
    window, before = chat.window, chat.window.used
    working = [each for each in window.messages if each.segment == "working"]
    fixed, rest = [each for each in window.messages if each.segment != "working"], working[count:]
    tokenizer = window.tokenizer
    room = window.budget - size_of([*fixed, *rest, message(tokenizer, "system", "")])
    summary = tokenizer.cut(summary, room)
    if summary:
        fixed.append(message(tokenizer, "system", summary, kind="summary", speaker="SUMMARY"))
    window.replace([*fixed, *rest])
    strategy: Strategy = "summary" if summary else "window"
    segments = dict(window.by_segment)
    chat.outbox.append(Compacted(strategy, before, window.used, (), (), 0, None, summary or None, segments))


def files(chat: "Chat") -> list[Message]:
    """The clipboard's files, as the AI would read them."""
    return [
        message(chat.config.tokenizer, "tool", f"{name}\n{text}".rstrip(), kind="file", speaker="FILE")
        for name, text in chat.clipboard.files().items()
        if text
    ]


def compact_if_due(chat: "Chat") -> None:
    if chat.auto_compaction is None or chat.mind.jam:
        return
    strategy, percent = chat.auto_compaction
    window = chat.window
    if window.percent < percent:
        return
    pack, account = chat.config.pack, chat.mind.account()
    result = compacted(window, strategy, account=account, files=files(chat), words=pack.words)
    if result != window.messages and compact(chat, strategy):
        chat.cue("compacted")
