"""The row of steps in Data, and a dialog for each kind of step."""
