"""The silhouette and the sweep over k, against scikit-learn."""

from sklearn import metrics
from sklearn.cluster import KMeans
from workloads import make, row, timed

from kmeans_gui import kmeans
from kmeans_gui.core.analysis import scores
from kmeans_gui.core.analysis.choose_k import sweep
from kmeans_gui.core.points import Points
from kmeans_gui.core.settings import Settings
from kmeans_gui.core.work import finish


def silhouettes(rows, width):
    data = make("overlap", rows, width, 6)
    result = kmeans(data, 6)
    ours, found = timed(lambda: scores.silhouette(Points.of(data), result).mean)
    theirs, expected = timed(lambda: metrics.silhouette_score(data, result.labels))
    gaps = (
        found - expected,
        scores.davies_bouldin(result) / metrics.davies_bouldin_score(data, result.labels) - 1,
        scores.calinski_harabasz(result, kmeans(data, 1).sse)
        / metrics.calinski_harabasz_score(data, result.labels)
        - 1,
    )
    row(
        f"silhouette, {rows:,} x {width}",
        ours,
        theirs,
        f"{theirs / ours:.1f}x",
        max(map(abs, gaps)),
    )


def sweeps(kind):
    data = make(kind, 100_000, 10, 6)

    def loop():
        for k in range(2, 11):
            labels = KMeans(k, n_init=10, random_state=0).fit_predict(data)
            metrics.silhouette_score(data, labels, sample_size=scores.SAMPLE_ROWS, random_state=0)

    ours, theirs = timed(lambda: finish(sweep(Points.of(data), Settings(), 10)))[0], timed(loop)[0]
    row(f"sweep to k = 10, {kind} 100,000 x 10", ours, theirs, f"{theirs / ours:.1f}x", "")


if __name__ == "__main__":
    row("task", "ours", "scikit-learn", "ratio", "largest difference in a score")
    for shape in [(3000, 4), (20_000, 2), (20_000, 10), (10_000, 50), (10_000, 300)]:
        silhouettes(*shape)
    sweeps("overlap")
    sweeps("heavy")
