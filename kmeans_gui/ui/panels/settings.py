"""k, the start and the limit, with Run under them."""

from PySide6.QtWidgets import QSizePolicy

from kmeans_gui.encoding.recipe import OPTIONS
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.fields import make_field, refresh_field
from kmeans_gui.ui.number_edit import NumberEdit
from kmeans_gui.ui.panels.panel import Panel

# The starts other than the automatic ones. The last two are also the names of their actions.
PLACED, CLICKED, TYPED = "placed", "start_over", "centers"
LABEL_WIDTH = 84


class SettingsPanel(Panel):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__(session)
        self._actions = actions
        self.k, self.limit = (make_field(name, self.document) for name in ("k", "max_iter"))
        assert isinstance(self.k, NumberEdit)
        self.k.add_steppers()
        self.start = w.combo(say(OPTIONS["init"].title))
        self.start.setObjectName("init")
        self.start.setToolTip(w.tip(say(OPTIONS["init"].purpose)))
        self.start.activated.connect(self._choose_start)
        self.run = w.button(actions["run"], "main")
        self.run.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.stop = w.offer(actions["stop"], "framed")
        self.many = w.button(actions["many_starts"], "link")
        fields = w.form(self.k, self.start, self.limit, label_width=LABEL_WIDTH)
        self.setLayout(w.column(fields, w.row(self.run, self.stop), self.many, gap=10))

    def subject(self) -> object:
        return self.document.recipe.method, self._start()

    def redraw(self) -> None:
        settings = self.document.recipe.method
        refresh_field(self.k, self.document, "k")
        refresh_field(self.limit, self.document, "max_iter")
        best, *others = ((say(text), word) for word, text in OPTIONS["init"].words.items())
        items = [best, (tr("Click on the plot"), CLICKED), *others, (tr("Type centers…"), TYPED)]
        if self._start() == PLACED:
            items.insert(1, (tr("My centers ({n})", n=len(settings.centers)), PLACED))
        w.set_items(self.start, items, self._start())
        self.many.setVisible(self._start() == settings.init and settings.init != "best")

    def _start(self) -> str:
        state = self.document.state
        settings = state.recipe.method
        if len(settings.centers) == settings.k or (settings.centers and state.result):
            return PLACED
        if state.is_placing or (settings.centers and not state.has_stray_center):
            return CLICKED
        return settings.init

    def _choose_start(self) -> None:
        chosen = self.start.currentData()
        if chosen in OPTIONS["init"].words:
            self.document.commit(self.document.state.starting_from(chosen))
        elif chosen != self._start():
            self._actions.trigger(chosen)
        self.redraw()
