"""Says why the last result is not on show, with the way back to it."""

from functools import partial

from kmeans_gui.session.document import Document
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui.widgets import Notice


def stale_notes(session: Session) -> list[Notice]:
    """Empty unless there is a result, and it is out of date."""
    document, state = session.document, session.document.state
    if session.runner.is_running or state.latest is None or state.result is not None:
        return []
    if state.is_placing:
        text = tr("The last result is kept while you place new centers.")
    else:
        text = tr("Out of date: the settings have changed since the last result. Run again.")
    return [(text, "caution", [(tr("Go back to that result"), partial(_go_back, document))])]


def _go_back(document: Document) -> None:
    if latest := document.state.latest:
        document.show(latest)
