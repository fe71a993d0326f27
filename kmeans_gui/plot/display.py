"""The user's choices of what the plot shows."""

from dataclasses import dataclass

from kmeans_gui.plot.view import View


@dataclass(frozen=True)
class Display:
    regions: bool = True
    trails: bool = True
    joins: bool = False
    names: bool = True  # of the rows
    shapes: bool = False
    grid: bool = True
    equal_scales: bool | None = None  # until the user chooses, it depends on the view

    def has_equal_scales(self, view: View) -> bool:
        """Columns in one unit are drawn to scale. Any others fill the frame."""
        if self.equal_scales is None:
            return view.has_one_scale and view.is_true and view.features.encoder.scale == "none"
        return view.has_one_scale and self.equal_scales
