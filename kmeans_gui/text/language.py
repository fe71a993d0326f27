"""Translates messages where they are shown."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from kmeans_gui.bundled import RESOURCES
from kmeans_gui.text.message import Message

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
_translators: list[QTranslator] = []


def say(message: Message) -> str:
    return message.render(lambda template: QCoreApplication.translate("", template))


def prose(sentences: Iterable[Message | None]) -> str:
    """One after another. Chinese has no blank between them."""
    return ("" if current().startswith("zh") else " ").join(say(each) for each in sentences if each)


def tr(template: str, /, **arguments: Any) -> str:
    return say(Message(template, **arguments))


def current() -> str:
    return _translators[0].language() if _translators else "en"


def use(code: str) -> None:
    """Switches to a language, or with an empty code to the system's."""
    if not code:
        preferred = (QLocale.system().uiLanguages() or ["en"])[0]
        code = "zh_CN" if preferred.startswith("zh") else "en"
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name in (RESOURCES / "translations" / code, f"{qt_folder}/qtbase_{code}"):
        translator = QTranslator()
        if code != "en" and translator.load(f"{name}.qm"):
            QCoreApplication.installTranslator(translator)
            _translators.append(translator)
