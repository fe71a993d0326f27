"""Drives the real window with real events, for tests, benchmarks and screenshots."""

import time

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QTabBar, QToolButton, QWidget

from kmeans_gui.files.samples import SAMPLES
from kmeans_gui.plot.layer import to_pixels

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


class Driver:
    def __init__(self, workspace):
        self.workspace, self.window, self.plot = workspace, workspace.window, workspace.plot
        self.session, self.document = workspace.session, workspace.session.document
        self.playback = workspace.session.playback
        self.settings, self.transport = workspace.sidebar.settings, workspace.plot_view.transport

    def wait(self, until=None, seconds=60):
        """Until a condition holds or, without one, until all work is done."""
        deadline = time.monotonic() + seconds
        while True:
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if until() if until else not self.session.jobs.is_busy():
                return
            assert time.monotonic() < deadline, "timed out"
            time.sleep(0.001)

    def settle(self):
        """Until all work is done, the centers have arrived and no widget moves any more."""
        places = [None]

        def is_still():
            places.append([widget.geometry() for widget in self.window.findChildren(QWidget)])
            is_busy = self.session.jobs.is_busy() or self.plot.is_gliding()
            return not is_busy and places[-3:] == places[-1:] * 3

        self.wait(is_still)

    def open(self, item):
        """A path, text, or the name of a sample's file."""
        sample = next((sample for sample in SAMPLES if sample.file == item), None)
        self.workspace.files.open_sample(sample) if sample else self.workspace.files.take(item)
        self.wait()
        self.wait(lambda: True)  # lets the window lay itself out

    def can(self, action):
        return self.workspace.actions[action].isEnabled()

    def do(self, action):
        assert self.can(action), f"{action} is disabled"
        self.workspace.actions.trigger(action)

    def run(self, action="run"):
        self.do(action)
        self.session.runner.skip_to_end()
        self.wait()
        return self.document.result

    def show(self, title):
        """Clicks the tab with this title."""
        self.wait(lambda: True)
        bars = [bar for bar in self.window.findChildren(QTabBar) if bar.isVisible()]
        tabs = [(bar, at) for bar in bars for at in range(bar.count()) if bar.tabText(at) == title]
        bar, at = tabs[0]
        self.click_on(bar, bar.tabRect(at).center())

    @property
    def sentence(self):
        return self.transport.sentence.text()

    @property
    def clusters(self):
        return self.workspace.plot_view.clusters.list.entries

    def dialog(self):
        return [each for each in self.window.findChildren(QDialog) if each.isVisible()][-1]

    def pixel(self, x, y):
        """Where a place in the data's units is on the plot."""
        return self.plot.box.mapToScene(
            QPointF(*to_pixels(self.plot.box, np.array([x, y])))
        ).toPoint()

    def click(self, x, y, button=LEFT):
        QTest.mouseClick(self.plot.viewport(), button, PLAIN, self.pixel(x, y))
        self.wait()

    def press(self, point, modifier=PLAIN):
        QTest.mousePress(self.plot.viewport(), LEFT, modifier, point)

    def move(self, point, held=LEFT):
        where, none = QPointF(point), Qt.MouseButton.NoButton
        event = QMouseEvent(
            QEvent.Type.MouseMove, where, self.plot.mapToGlobal(where), none, held, PLAIN
        )
        QApplication.sendEvent(self.plot.viewport(), event)

    def release(self, point):
        QTest.mouseRelease(self.plot.viewport(), LEFT, PLAIN, point)

    def drag(self, start, end, modifier=PLAIN):
        start, end = self.pixel(*start), self.pixel(*end)
        self.press(start, modifier)
        self.move(start + QPoint(9, 9))
        self.move(end)
        self.release(end)
        self.wait()

    def click_on(self, widget, place=None, modifier=PLAIN, settle=True):
        """Through its window, so that the click moves the focus, and misses what is covered."""
        self.wait(lambda: True)
        assert widget.isVisible(), f"{widget} is not on screen"
        window = widget.window()
        where = widget.mapTo(window, widget.rect().center() if place is None else place)
        QTest.mouseClick(window.windowHandle(), LEFT, modifier, where)
        self.wait(None if settle else lambda: True)

    def click_button(self, text, within=None):
        self.wait(lambda: True)
        buttons = (within or self.window).findChildren(QToolButton)
        (button,) = (each for each in buttons if each.isVisible() and text in each.text())
        self.click_on(button)

    def keys(self, *names):
        """Such as "Tab" or "Ctrl+R". They go to whatever has the focus."""
        for name in names:
            key = QKeySequence(name)[0]
            QTest.keyClick(self._keyed_window(), key.key(), key.keyboardModifiers())
            self.wait(lambda: True)

    def type(self, text):
        for letter in text:
            QTest.keyClick(self._keyed_window(), letter)

    def _keyed_window(self):
        self.wait(QApplication.activeWindow, 5)
        return (QApplication.activePopupWidget() or QApplication.activeWindow()).windowHandle()

    def fill(self, field, text):
        """Clicks a field, types, and leaves it with Tab."""
        self.wait(field.isActiveWindow, 5)
        self.click_on(field, QPoint(field.width() // 4, field.height() // 2))
        self.type(text)
        self.keys("Tab")
        self.wait()

    def choose(self, combo, text):
        """Opens it, and takes the arrow keys to the entry."""
        index = combo.findText(text)
        assert index >= 0, text
        self.click_on(combo, settle=False)
        assert combo.view().isVisible()
        for key in [Qt.Key.Key_Home, *[Qt.Key.Key_Down] * index, Qt.Key.Key_Return]:
            QTest.keyClick(combo.view(), key)
        self.wait()

    def pick(self, text, button=None):
        """Clicks an entry of the menu that is open, or that the arrow of a `button` opens."""
        picked = []

        def click_entry():
            menu = QApplication.activePopupWidget()
            entries = [each for each in menu.actions() if each.isVisible() and text in each.text()]
            picked.extend(entries[:1])
            if picked:
                QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(picked[0]).center())
            else:
                menu.close()

        QTimer.singleShot(0, click_entry)  # a button's menu blocks until it closes
        if button:
            QTest.mouseClick(button, LEFT, PLAIN, QPoint(button.width() - 9, button.height() // 2))
        self.wait()
        assert picked, f"the menu has no {text}"
        if not QApplication.activeModalWidget():
            self.window.activateWindow()  # as a window manager would

    def tick(self, position):
        """Clicks a column on the left."""
        view = self.workspace.sidebar.columns.ticks
        self.click_on(view.viewport(), view.visualRect(view.model().index(position, 0)).center())
