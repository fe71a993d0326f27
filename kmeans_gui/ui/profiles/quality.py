"""What the clusters hang on, each thing with the run that does without it."""

from kmeans_gui.findings.findings import Findings
from kmeans_gui.findings.trials import Trial, columns_without
from kmeans_gui.plot.charts.finding_chart import FindingChart
from kmeans_gui.plot.charts.trials import Trials
from kmeans_gui.results.result import Result
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.profiles.finding_view import FindingView
from kmeans_gui.ui.profiles.page import ChartPage, Section


def rerun_link(session: Session, result: Result, trial: Trial) -> w.Link:
    """Runs all the rows as the trial ran some. The present result stays among the kept ones."""
    changes: dict[str, object] = {"scale": trial.scale}
    text = tr("Run in the other scale")
    if trial.without:
        changes = {"columns": columns_without(result, trial.without)}
        name = trial.without.name
        text = tr("Run without {name}", name=name) if len(name) < 25 else tr("Run without it")

    def run() -> None:
        session.document.commit(session.document.state.starting_from("best").edited(**changes))
        session.runner.run()

    return text, run


class _TrialsSection(Section):
    def __init__(self) -> None:
        super().__init__(FindingView())
        self.notes = w.Notes(is_wide=True)
        self.body.insertWidget(1, self.notes)

    def finding(self, chart: FindingChart) -> list[Message]:
        """The rest is in the notes."""
        return chart.finding()[:1]


class QualityPage(ChartPage):
    def __init__(self, session: Session) -> None:
        section = _TrialsSection()
        super().__init__(session, "quality", {Trials: section})
        self.notes = section.notes

    def show_part(self, result: Result, findings: Findings) -> None:
        super().show_part(result, findings)
        self.notes.show_notes([])  # whose links are to another result
        if quality := findings.quality:
            self.notes.show_notes(
                [
                    (say(said), "muted", [rerun_link(self.session, result, trial)])
                    for trial in quality.trials
                    if (said := quality.dependence(trial))
                ]
            )
