"""What to say of the moment on show: what has just happened, or what to do next."""

from kmeans_gui.core import story
from kmeans_gui.core.moments import Moment
from kmeans_gui.encoding.recipe import OPTIONS
from kmeans_gui.results.state import State
from kmeans_gui.session.session import Session
from kmeans_gui.text.formats import digits_for, number
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message


def narration(session: Session) -> str:
    moment, result = session.playback.moment, session.runner.outcome
    if moment and moment.action == "end" and result:
        found = result.clustering
        if found.improved_from is not None:
            return say(story.improvement(found.improved_from, found.error))
        said = [story.ending(found)]
        if found.settings.is_random:
            seed = found.settings.seed
            said.append(Message("That was seed {n}. Run again for another start.", n=seed))
        return " ".join(map(say, said))
    if moment:
        return say(story.narrate(moment, session.playback.steps, session.document.recipe.method))
    if session.runner.is_running:
        return tr("Choosing the starting centers…")
    if session.editor.is_drawing or not session.document.is_open:
        return ""
    if session.preparer.problem:
        return say(session.preparer.problem)
    if session.preparer.features is None:
        return tr("Preparing the data…")
    return _next_step(session.document.state)


def _next_step(state: State) -> str:
    settings = state.recipe.method
    placed, k = len(settings.centers), settings.k
    if placed == k:
        return tr("The centers are placed. Press Run, or go step by step.")
    if state.has_stray_center:
        return tr(
            "Click to place center 2 of {k}. If you run now, the start is still “{start}”.",
            k=k,
            start=OPTIONS["init"].words[settings.init],
        )
    if placed:
        return tr(
            "Click to place center {n} of {k}. If you run now, the program adds {rest}.",
            n=placed + 1,
            k=k,
            rest=k - placed,
        )
    if state.is_placing:
        return tr("Click to place center 1 of {k}.", k=k)
    return tr("Click the plot to place the centers yourself, or just press Run.")


def error_at(session: Session, moment: Moment) -> float | None:
    """There is none at the start, before the rows have clusters."""
    step = session.playback.steps[moment.step]
    result = session.runner.outcome
    if moment.action in ("reassign", "end") and result:
        return result.clustering.error
    return {"start": None, "assign": step.error_assigned}.get(moment.action, step.error)


def error_text(session: Session) -> str:
    """In mid-run, with enough digits to show that it has fallen."""
    playback = session.playback
    if playback.moment is None or (error := error_at(session, playback.moment)) is None:
        return ""
    before = error_at(session, playback.moments[playback.position - 1])
    digits = 3 if before is None or playback.is_at_end else min(digits_for([before, error]), 6)
    return tr("Error {value}", value=number(error, digits) if error < 1e9 else f"{error:.2e}")
