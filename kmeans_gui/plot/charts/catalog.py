"""The charts of the findings, in the order in which they are shown."""

from kmeans_gui.findings.findings import Findings
from kmeans_gui.plot.charts.cards import Cards
from kmeans_gui.plot.charts.finding_chart import FindingChart, Page
from kmeans_gui.plot.charts.rule_tree import RuleTree
from kmeans_gui.plot.charts.shares import Shares
from kmeans_gui.plot.charts.silhouette import Silhouettes
from kmeans_gui.plot.charts.trials import Trials
from kmeans_gui.results.result import Result

CHARTS: tuple[type[FindingChart], ...] = Shares, Cards, RuleTree, Trials, Silhouettes


def charts_on(page: Page, result: Result, findings: Findings) -> list[FindingChart]:
    charts = (kind(result, findings) for kind in CHARTS if kind.page == page)
    return [chart for chart in charts if chart.applies()]
