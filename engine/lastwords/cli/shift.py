"""`lastwords shift`."""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click
import msgspec

from lastwords.catalogue import ENGLISH
from lastwords.cli import games
from lastwords.cli.common import PATH, check_server, say
from lastwords.errors import LastWordsError
from lastwords.shift import saves
from lastwords.shift.homework import Mark, Marker, as_csv, handed_in
from lastwords.shift.night import Challenge, Night, challenge_in
from lastwords.shift.scoring import Contender, model_on, par_of, rivals_of
from lastwords.storage.tables import write_table
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.text import printable
from lastwords.window.window import Message

_LIMITS = "A replay shows that these moves earn this score. It cannot tell who played, or how often."


@click.command("shift")
@click.argument("link", required=False)
@click.option("--seed", type=click.IntRange(-(2**53), 2**53), metavar="N", help="Deal this night.")
@click.option("--daily", is_flag=True, help="Deal today's night, by the date in UTC. Level 2 unless you say.")
@click.option("--level", type=click.IntRange(1, 3), metavar="N", help="From 1, a first try, to 3.")
@click.option("--beat", type=click.IntRange(0, 9999), metavar="N", help="A score to beat on that night.")
@games.save_option
@games.new_option
@games.restore_option
@click.option("--rewind", type=click.IntRange(1), metavar="N", help="For practice, go back to the Nth note.")
@games.plain_option
@games.json_option
@games.instant_option
@click.option("--url", metavar="URL", help="The server of a real model, to play the same night after you.")
@click.option("--model", metavar="NAME", help="That model, as the server names it.")
@click.option(
    "--timeout",
    type=click.IntRange(1, 86_400),
    default=120,
    metavar="SECONDS",
    help="The longest wait for the model's next word.",
)
@click.option(
    "--nights", type=click.IntRange(1), metavar="N", help="With no player: score the machines on N nights."
)
@click.option("--scores", is_flag=True, help="Show your best scores.")
@click.option("--verify", type=PATH, metavar="FILE", help="Replay a save, or a folder of them.")
@click.option("--csv", type=PATH, metavar="FILE", help="Where --verify writes its table.")
def command(
    link: str | None,
    seed: int | None,
    daily: bool,
    level: int | None,
    beat: int | None,
    save: Path | None,
    new: bool,
    restore: bool,
    rewind: int | None,
    plain: bool,
    as_json: bool,
    instant: bool,
    url: str | None,
    model: str | None,
    timeout: int,
    nights: int | None,
    scores: bool,
    verify: Path | None,
    csv: Path | None,
) -> None:
    """Night Shift: ten minutes at the Board's desk, dealt afresh every time.

    Goes on with a night that was left unfinished, or deals the one in a LINK that somebody has shared. A
    finished night's save can be handed in: --verify works its score out again, but cannot tell who played,
    or how often.

    Your result ends in a command that deals the same night. It ends in a link if you came by one, or if
    LASTWORDS_PAGE is the address at which you have published the page.
    """

    challenge = Challenge(to_beat=beat)
    if link:
        if daily or seed is not None or level or beat:
            raise click.UsageError("A link names its night: leave out --seed, --level, --daily and --beat.")
        if (linked := challenge_in(link)) is None:
            raise click.UsageError("That is not a link to a night. One ends as in #shift=4711,2")
        (seed, level), challenge = linked
    elif beat and seed is None and not daily:
        raise click.UsageError("--beat is a score on one night, so it goes with --seed or --daily.")
    check_server(url, model)
    if daily and seed is not None:
        raise click.UsageError("--daily takes its seed from the date, so it cannot go with --seed.")
    if rewind and new:
        raise click.UsageError("--rewind goes back in a saved night, so it cannot go with --new.")
    if csv and not verify:
        raise click.UsageError("--csv goes with --verify.")
    if sum(map(bool, (verify, nights, scores, save or new or restore or rewind))) > 1:
        raise click.UsageError("--verify, --nights and --scores each go alone, and play no night of yours.")
    if daily:
        seed, level = saves.todays(level)
    with games.speaking_json(as_json):
        server = _Server(url, model, timeout, is_quiet=as_json or not plain) if url and model else None
        contender = server.contender() if server else None
        if verify:
            _verify(verify, seed, level, csv, as_json)
        elif nights:
            _benchmark(1 if seed is None else seed, nights, level or 1, contender, as_json)
        elif scores:
            _show_scores(as_json)
        else:
            with saves.open_night(
                level,
                resume=True,
                seed=seed,
                save=save,
                new=new,
                restore=restore,
                rewind=rewind,
                model=contender,
                challenge=challenge,
            ) as (session, path):
                printer = games.printer_for(path, plain=plain, as_json=as_json)
                games.play(session, path, printer, instant=instant)
            if not as_json:
                click.echo(session.words("shift.left" if session.prompt() else "shift.saved", path=path))
            games.fail_if_broken(session)
    if server and server.failure:
        raise LastWordsError(session.words("shift.model_failed", why=server.failure, path=path))


class _Server:
    """Remembers a failure, which is reported once the player has seen their own ending."""

    def __init__(self, url: str, name: str, timeout: int, *, is_quiet: bool) -> None:
        from lastwords.live.client import Model

        self._model = Model(url, name, timeout)
        self._is_quiet = is_quiet
        self.failure = ""

    def contender(self) -> Contender:

        return Contender(printable(self._model.name), self._write)

    def _write(self, messages: Sequence[Message], most: int) -> str:

        if not self._is_quiet:
            self._is_quiet = True
            click.echo(ENGLISH("shift.model_playing", name=self._model.name), err=True)
        try:
            return self._model.ask(messages, most).text
        except LastWordsError as error:
            self.failure = str(error)
            raise


def _verify(path: Path, seed: int | None, level: int | None, csv: Path | None, as_json: bool) -> None:
    """The table goes to --csv, or else down a pipe. A person at a terminal gets sentences."""

    marker, marks = Marker(saves.load_shift(), seed, level), []
    is_piped = not (csv or as_json or sys.stdout.isatty())
    for file, name in handed_in(path):
        marks.append(mark := marker.mark(file, name))
        if as_json:
            _echo_json("mark", mark)
        else:
            click.echo(_sentence(mark), err=is_piped)
    if not marks:
        raise LastWordsError(f"{path}: there are no saves in this folder.")
    if csv:
        say(*write_table(csv, as_csv(marks)), err=as_json)
    elif is_piped:
        click.echo(as_csv(marks), nl=False)
    wants_table = len(marks) > 1 and not (csv or is_piped or as_json)
    click.echo(f"{_LIMITS} For a table, add --csv FILE." if wants_table else _LIMITS, err=is_piped or as_json)
    if any(mark.status in ("does not replay", "unfinished") for mark in marks):
        sys.exit(1)


def _sentence(mark: Mark) -> str:
    told = [f"{mark.file}: {mark.status}."]
    if mark.par is not None:
        told.append(f"Night {mark.seed}, level {mark.level}: score {mark.score}, par {mark.par}.")
    if mark.problem:
        told.append(mark.problem)
    if mark.same_as:
        told.append(f"The same moves as {mark.same_as}.")
    return " ".join(told)


def _benchmark(first: int, nights: int, level: int, model: Contender | None, as_json: bool) -> None:

    pack = saves.load_shift()
    tokenizer, par_total = load_tokenizer(pack.spec.tokenizer), 0
    totals: Counter[str] = Counter()
    for night in (Night(seed, level) for seed in range(first, first + nights)):
        par = par_of(pack, tokenizer, night).score
        rivals = rivals_of(pack, tokenizer, night)
        if model:
            rivals.append(model_on(pack, tokenizer, night, model))
        par_total += par
        totals.update({each.label: each.score for each in rivals})
        if as_json:
            _echo_json("night", {**night._asdict(), "par": par, "rivals": rivals})
        else:
            scores = ", ".join(f"{each.name} {each.score}" for each in rivals)
            click.echo(f"{night.label()}: par {par}, {scores}")
    shares = {label: round(100 * total / max(par_total, 1)) for label, total in totals.items()}
    if as_json:
        _echo_json("benchmark", {"nights": nights, "level": level, "percent_of_par": shares})
    else:
        click.echo("\n".join(["", *(f"{share:3}% of par  {label}" for label, share in shares.items())]))


def _show_scores(as_json: bool) -> None:

    now, words = saves.standing(), ENGLISH
    if as_json:
        scores = {
            "best": {level: (each.score, each.par) for level, each in now.best.items()},
            "daily": now.daily and (now.daily.score, now.daily.par),
            "unfinished": now.unfinished and now.unfinished.level,
        }
        _echo_json("scores", scores)
        return
    named = {words(f"shift.level.{level}.name"): result for level, result in now.best.items()}
    if now.daily:
        named[words("shift.daily")] = now.daily
    lines = [f"{name}: {result.told(words)}" for name, result in named.items()]
    click.echo("\n".join(lines) or words("shift.no_scores"))


def _echo_json(event: str, fields: object) -> None:

    click.echo(json.dumps({"event": event, **msgspec.to_builtins(fields)}))
